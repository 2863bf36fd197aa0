weft_module(size USES workshop)
