nonet_tests(course LABELS core USES nonet_course)
