"""The glossary's terms, each with the symbols that lead to it and the lesson that teaches it."""

TERMS = {
    "weights": (("w₀", "w₁", "w₂", "v₀", "v₁"), "fit"),
    "hypothesis": (("h",), "fit"),
    "examples": (("N",), "fit"),
    "residual": ((), "fit"),
    "error": (("E", "MSE", "RMS"), "fit"),
    "r2": (("R²",), "fit"),
    "leverage": ((), "fit"),
    "gradient": ((), "loss"),
    "rank": ((), "systems"),
    "pseudoinverse": ((), "systems"),
    "condition": (("κ",), "features"),
    "likelihood": (("ln L",), "likelihood"),
    "noise": (("σ", "σ̂", "σ²", "s"), "likelihood"),
    "design": ((), "features"),
    "standard_error": (("±",), "features"),
    "space": (("|H|", "|X|"), "concepts"),
    "version_space": (("|VS|", "|S|", "|G|"), "concepts"),
    "training_error": (("eᴛ", "e"), "pac"),
    "true_error": (("eΔ",), "pac"),
    "pac": (("ε", "δ"), "pac"),
    "shattering": (("2ᴺ",), "shatter"),
    "vc": (("VC",), "shatter"),
    "growth": (("Π", "Φ"), "shatter"),
    "srm": (("√",), "srm"),
    "overfitting": ((), "overfit"),
    "validation": ((), "overfit"),
    "regularisation": (("J",), "overfit"),
    "bias": (("b²",), "bias-variance"),
    "variance": (("var",), "bias-variance"),
}
SYMBOLS = {symbol: term for term, (symbols, _) in TERMS.items() for symbol in symbols}
REFERENCE = ("glossary", "slips", "credits")
"""The pages that are no lessons."""
