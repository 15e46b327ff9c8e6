nonet_tests(skill LABELS core USES nonet_skill)
target_sources(test_skill PRIVATE ../review/simulated_player.cpp)
