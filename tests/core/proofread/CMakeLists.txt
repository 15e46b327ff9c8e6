nonet_tests(proofread LABELS core USES nonet_proofread nonet_generate nonet_rules)
