nonet_tests(play LABELS core USES nonet_play nonet_rules)
