weft_module(devserver USES workshop)
