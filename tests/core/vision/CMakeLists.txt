nonet_tests(vision LABELS core USES nonet_test_studio nonet_solve nonet_rules)
