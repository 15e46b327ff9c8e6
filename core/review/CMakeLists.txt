nonet_library(review USES nonet_play)
