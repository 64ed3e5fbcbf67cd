// Linked in place of a model's GPU half when that cannot be built.
#include "../../common/contract/backend.h"

const ts_runtime *const ts_gpu_runtime = NULL;
const ts_launcher *const ts_gpu_launcher = NULL;
