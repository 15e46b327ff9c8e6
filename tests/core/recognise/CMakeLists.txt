nonet_tests(recognise LABELS core USES nonet_recognise nonet_generate)
