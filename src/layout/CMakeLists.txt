weft_module(layout)
