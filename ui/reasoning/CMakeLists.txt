nonet_library(reasoner MOC USES nonet_desk nonet_reasoning)
