/* A stand-in for Visual Studio's precompiled header, which students seldom hand in. */
#pragma once

#include "tchar.h"

#include <stdio.h>
