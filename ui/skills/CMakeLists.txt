nonet_library(skills MOC USES nonet_desk nonet_skill)
