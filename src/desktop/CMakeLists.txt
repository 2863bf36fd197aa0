weft_module(desktop)
