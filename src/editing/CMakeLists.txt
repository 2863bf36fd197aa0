weft_module(editing)
