weft_module(bundle USES size)
