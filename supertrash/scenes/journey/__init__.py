"""The journey: who travels, the map, the games at its stops, and the ending."""
