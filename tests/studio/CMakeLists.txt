nonet_library(test_studio USES nonet_vision Qt6::Gui PRIVATE nonet_generate nonet_rules)
