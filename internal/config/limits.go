package config

import (
	"fmt"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// A valid file nests two deep, and has one key for each setting.
const (
	maxNesting = 8
	maxKeys    = 200
)

// checkLimits refuses YAML that would cost the parser too much. Its work grows with the
// square of the nesting and of the number of keys, and aliases can multiply a document.
func checkLimits(name, text string) error {
	var nesting nesting
	keys := 0
	for _, t := range lexer.Tokenize(text) {
		nesting.follow(t)
		if t.Type == token.MappingValueType || t.Type == token.MappingKeyType {
			keys++
		}
		var problem string
		switch {
		case t.Type == token.AnchorType || t.Type == token.AliasType || t.Type == token.TagType:
			problem = "YAML's anchors and tags are not supported: put quotes around a value that starts with &, * or !"
		case len(nesting) > maxNesting:
			problem = fmt.Sprintf("this is nested more than %d deep: %s", maxNesting, syntaxCure)
		case keys > maxKeys:
			problem = fmt.Sprintf("the file has more than %d keys: check that it is tttbot's configuration", maxKeys)
		default:
			continue
		}
		return fmt.Errorf("%s:%d: %s", name, t.Position.Line, problem)
	}
	return nil
}

// nesting has an element for each open list or mapping: the column of its entries, or inBrackets.
type nesting []int

const inBrackets = -1

func (n *nesting) follow(t *token.Token) {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		*n = append(*n, inBrackets)
	case token.CollectEntryType:
		n.closeFrom(0)
	case token.SequenceEndType, token.MappingEndType:
		n.closeFrom(0)
		*n = (*n)[:max(len(*n)-1, 0)]
	case token.MappingValueType:
		if t.Prev != nil {
			t = t.Prev // The entry starts at its key.
		}
		fallthrough
	case token.SequenceEntryType, token.MappingKeyType:
		n.closeFrom(t.Position.Column)
		*n = append(*n, t.Position.Column)
	default:
	}
}

// closeFrom closes the innermost collections whose entries start at column or to its right.
func (n *nesting) closeFrom(column int) {
	for len(*n) > 0 && (*n)[len(*n)-1] >= column {
		*n = (*n)[:len(*n)-1]
	}
}
