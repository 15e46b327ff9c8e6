nonet_tests(formula LABELS core thread USES nonet_solve Threads::Threads)
