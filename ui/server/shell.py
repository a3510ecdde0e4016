"""The script that Streamlit runs for every page."""

# Streamlit makes this file the main module, so each worker process imports it too.
if __name__ == "__main__":
    from ui.server.navigation import show_page

    show_page()
