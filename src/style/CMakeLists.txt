weft_module(style)
