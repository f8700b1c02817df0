## SPDX-License-Identifier: GPL-3.0-or-later

include_HEADERS = fpenforce-floor.h
