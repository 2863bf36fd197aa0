weft_module(text)
