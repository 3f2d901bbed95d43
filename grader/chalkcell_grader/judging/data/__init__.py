"""Where arrays, tables and figures differ. It is loaded when a result first holds one."""
