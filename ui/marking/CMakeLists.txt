nonet_library(marking MOC USES nonet_desk)
