// Not a supported language, so passed over.
