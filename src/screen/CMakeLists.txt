weft_module(screen)
