nonet_tests(review LABELS core USES nonet_explain)
