"""Turns the types of other libraries into plain values. These run beside the answer.

An adapter is a module with `adapt(value, encoder)`, which gives the value's wire, or
`NotImplemented` for a type that it does not know. It finds its library in `sys.modules`, where the
code that made the value has left it, so the grader itself imports none.
"""
