"""Serves the course with Streamlit."""
