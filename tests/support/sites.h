// An ordering site is a place in the source that has an ordering of one kind: "release", "acquire",
// "watch" (a TS_WATCH read) or "sync" (a team barrier). Two environment variables act on them:
//
//   WEAKEN=kind                     takes out every ordering of that kind
//   WEAKEN=kind:line:folder/file    takes out the one at that site
//   LIST_SITES=1                    prints each site that is reached, in that form
#pragma once

#include <stdbool.h>

bool site_is_weakened(const char *kind, int line, const char *file);

#if !defined(IS_WEAKENED)
#define IS_WEAKENED(kind) site_is_weakened(#kind, __LINE__, __FILE__)
#endif
