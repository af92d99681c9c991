package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"tttbot/internal/plumbing/textfile"
)

const defaultFile = "config.yaml"

// readFile returns the values in the file at path, or for "" in the default file if there is one.
func readFile(path string) ([]value, error) {
	name := cmp.Or(path, defaultFile)
	text, err := textfile.Read(name)
	if path == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration (%w): correct the file, or name another with --config or TTT_CONFIG", err)
	}
	return parseFile(name, text)
}

func parseFile(name, text string) ([]value, error) {
	pairs, err := parsePairs(name, text)
	if err != nil {
		return nil, err
	}
	var values []value
	for _, pair := range pairs {
		v, err := valueOf(pair, place(name, pair))
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(values, func(earlier value) bool { return earlier.key == v.key }) {
			return nil, fmt.Errorf("%s is set twice: keep one", v.origin)
		}
		values = append(values, v)
	}
	return values, nil
}

// parsePairs returns the file's keys and values. It passes on no error of the parser,
// because those quote the source.
func parsePairs(name, text string) ([]*ast.MappingValueNode, error) {
	const cure = `write one "key: value" on each line, not indented, with a space after the colon and quotes around an unusual value`
	// The parser miscounts Windows line ends, and trips over a tab on a blank line.
	text = regexp.MustCompile(`[ \t]*\r?\n`).ReplaceAllString(text, "\n")
	text = strings.ReplaceAll(text, ":\u00a0", ": ") // Pasted from a web page.
	file, err := parser.ParseBytes([]byte(text), 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, fmt.Errorf("%s:%d: this is not valid YAML: %s", name, syntax.GetToken().Position.Line, cure)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not valid YAML: %s", name, cure)
	}
	var pairs []*ast.MappingValueNode
	for _, document := range file.Docs {
		switch body := document.Body.(type) {
		case nil, *ast.DirectiveNode:
		case *ast.MappingNode:
			pairs = append(pairs, body.Values...)
		default:
			return nil, fmt.Errorf("%s: this is not a setting: %s", place(name, body), cure)
		}
	}
	return pairs, nil
}

func place(name string, node ast.Node) string {
	return fmt.Sprintf("%s:%d", name, node.GetToken().Position.Line)
}

func valueOf(pair *ast.MappingValueNode, place string) (value, error) {
	key := pair.Key.GetToken().Value
	var keys []string
	for _, s := range settings() {
		if s.key != key {
			keys = append(keys, s.key)
			continue
		}
		text, ok := textOf(pair.Value, key == "shard_ids")
		if !ok {
			return value{}, fmt.Errorf("%s: %s takes one plain value: write it after the colon, in quotes, and indent no line below it", place, key)
		}
		return value{setting: s, text: text, origin: place + ": " + key}, nil
	}
	if !regexp.MustCompile(`^[\w .-]{1,24}$`).MatchString(key) {
		key = "on this line" // It could be a secret.
	}
	return value{}, fmt.Errorf("%s: the key %s is unknown: use one of %s", place, key, strings.Join(keys, ", "))
}

// textOf returns a value as it would be written in the environment.
func textOf(node ast.Node, mayBeList bool) (text string, ok bool) {
	switch node := node.(type) {
	case *ast.NullNode:
		return "", true
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		// A value that runs over two lines has swallowed a mistyped setting.
		source := strings.TrimSpace(node.GetToken().Origin)
		return unquote(node.GetToken().Value), !strings.Contains(source, "\n")
	case *ast.LiteralNode:
		return unquote(node.Value.Value), true
	case *ast.SequenceNode:
		items := make([]string, len(node.Values))
		for i, item := range node.Values {
			if items[i], ok = textOf(item, false); !ok {
				return "", false
			}
		}
		return strings.Join(items, ","), mayBeList
	default:
		return "", false
	}
}
