package puzzle

import (
	_ "embed"
	"strings"
	"sync"
)

//go:generate go run ./generate wins
//go:generate go run ./generate defences

// The lists hold one puzzle on each line. The daily list must never change, because a
// date's puzzle is the same in every release. A test pins its checksum.
var (
	//go:embed daily.txt
	dailyList string
	//go:embed practice.txt
	practiceList string
	//go:embed defences.txt
	defenceList string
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

type themed struct {
	Puzzle
	theme Theme
}

// practicePuzzles returns the practice lists, which are read once. No puzzle
// in them leads to a daily one or follows from one; see [Puzzle.LeadsTo].
var practicePuzzles = sync.OnceValue(func() (puzzles []themed) {
	for line := range strings.Lines(practiceList + defenceList) {
		p := mustParse(line)
		puzzles = append(puzzles, themed{p, p.Theme()})
	}
	return puzzles
})

// mustParse reads a line of the embedded lists, all of which a test has parsed.
func mustParse(line string) Puzzle {
	p, err := Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}
