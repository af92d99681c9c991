package puzzle

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

//go:generate go run ./generate

// The lists hold one puzzle on each line. The daily list must never change, because a
// date's puzzle is the same in every release. A test pins its checksum.
var (
	//go:embed daily.txt
	dailyList string
	//go:embed practice.txt
	practiceList string
)

// Daily returns the puzzle of a day. The lengths from Monday to Sunday are 2, 3, 3, 4, 4, 5
// and 6, and each week has at least five variants, the L among them.
//
// The list holds 523 weeks and repeats from day 1 on, so every date has a puzzle, and no
// two dates within ten years have the same one, even turned or mirrored.
func Daily(day Day) Puzzle {
	lines := strings.Split(strings.TrimSpace(dailyList), "\n")
	count := Day(len(lines))
	return mustParse(lines[((day-1)%count+count)%count])
}

// randomPractice picks a practice puzzle of the given length, other than avoid.
// No practice puzzle leads to a daily one or follows from one; see [Puzzle.LeadsTo].
func randomPractice(length int, avoid Puzzle, random *rand.Rand) (Puzzle, error) {
	var choices []string
	suffix, avoided := " "+strconv.Itoa(length), avoid.String()
	for line := range strings.SplitSeq(practiceList, "\n") {
		if strings.HasSuffix(line, suffix) && line != avoided {
			choices = append(choices, line)
		}
	}
	if len(choices) == 0 {
		return Puzzle{}, fmt.Errorf("length %d: %w", length, ErrLength)
	}
	return mustParse(choices[random.IntN(len(choices))]), nil
}

// mustParse reads a line of the embedded lists, all of which a test has parsed.
func mustParse(line string) Puzzle {
	p, err := Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}
