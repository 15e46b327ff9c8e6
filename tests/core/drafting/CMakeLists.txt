nonet_tests(drafting LABELS core USES nonet_drafting)
