"""The causes of errors with arrays, tables and figures. Loaded only when one may have happened."""
