"""The schemas of the OpenAPI document. A server makes them itself only for games from outside."""
