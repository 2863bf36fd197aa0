weft_module(render)
