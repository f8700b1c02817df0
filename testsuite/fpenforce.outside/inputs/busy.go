// Endless calls of many kinds, for the stepper.
// SPDX-License-Identifier: GPL-3.0-or-later

package main

import "C"

import (
	"fmt"
	"sort"
	"strings"
)

func main() {
	for round := 0; ; round++ {
		counts := map[string]int{}
		var words []string
		for i := 0; i < 100; i++ {
			word := strings.ToUpper(fmt.Sprintf("word%d", (i*7919+round)%61))
			counts[word]++
			words = append(words, word)
		}
		sort.Slice(words, func(a, b int) bool { return counts[words[a]] < counts[words[b]] })
	}
}
