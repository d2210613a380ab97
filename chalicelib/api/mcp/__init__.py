"""`POST /mcp`, by which an AI assistant takes a seat. It is imported on first use."""
