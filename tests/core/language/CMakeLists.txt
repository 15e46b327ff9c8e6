nonet_tests(language LABELS core USES nonet_explain Threads::Threads)
