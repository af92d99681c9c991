package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"tttbot/internal/plumbing/textfile"
)

const (
	defaultFile = "config.yaml"
	syntaxCure  = `write one "key: value" on each line, not indented, with a space after the colon and quotes around an unusual value`
)

// readFile returns the values in the file at path. For "" it reads the default file, if that exists.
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
	// The library miscounts lines that end in CR LF, and rejects a tab on a blank line.
	text = regexp.MustCompile(`[ \t]*(\r\n?|\n)`).ReplaceAllString(text, "\n")
	text = strings.ReplaceAll(text, ":\u00a0", ": ") // A no-break space comes with text pasted from a web page.
	// The library reads only the first document, so the marks between documents are removed.
	text = regexp.MustCompile(`(?m)^((---|\.\.\.)([ \t]|$))+|^%YAML.*`).ReplaceAllString(text, "")
	if fence := regexp.MustCompile("(?m)^```").FindStringIndex(text); fence != nil {
		return nil, fmt.Errorf("%s:%d: this line of backquotes came along from a chat or a web page: remove it", name, 1+strings.Count(text[:fence[0]], "\n"))
	}
	if err := checkLimits(name, text); err != nil {
		return nil, err
	}

	document := reflect.New(documentType())
	if err := yaml.UnmarshalWithOptions([]byte(text), document.Interface(), yaml.Strict()); err != nil {
		return nil, explainYAML(name, err)
	}
	var values []value
	for i, s := range settings() {
		found := document.Elem().Field(i).Interface().(fileValue)
		if found.line == 0 {
			continue
		}
		origin := fmt.Sprintf("%s:%d: %s", name, found.line, s.key)
		if !found.plain || (found.list && s.key != "shard_ids") {
			return nil, fmt.Errorf("%s takes one plain value: write it after the colon, in quotes, and indent no line below it", origin)
		}
		values = append(values, value{setting: s, text: found.text, origin: origin})
	}
	return values, nil
}

// documentType is a struct with one field for each setting, in order, so that strict decoding refuses any other key.
func documentType() reflect.Type {
	var fields []reflect.StructField
	for _, s := range settings() {
		fields = append(fields, reflect.StructField{
			Name: s.variable, Type: reflect.TypeFor[fileValue](), Tag: reflect.StructTag(`yaml:"` + s.key + `"`),
		})
	}
	return reflect.StructOf(fields)
}

// A fileValue is a setting's value in the file, as it would be written in the environment.
type fileValue struct {
	text  string
	line  int  // 0 if the setting is absent or empty
	plain bool // whether it is a scalar, or a list of scalars
	list  bool
}

// UnmarshalYAML keeps a value as it was typed, where the library would turn 010 into 8.
func (v *fileValue) UnmarshalYAML(node ast.Node) error {
	v.line, v.plain = node.GetToken().Position.Line, true
	switch node := node.(type) {
	case *ast.LiteralNode:
		v.text = unquote(node.Value.Value)
	case ast.ScalarNode:
		v.text = unquote(node.GetToken().Value)
		// A value that runs over two lines includes a setting that was indented by mistake.
		v.plain = !strings.Contains(strings.TrimSpace(node.GetToken().Origin), "\n")
	case *ast.SequenceNode:
		var items []string
		v.plain = yaml.NodeToValue(node, &items) == nil
		v.text, v.list = strings.Join(items, ","), true
	default:
		v.plain = false
	}
	return nil
}

// explainYAML replaces the library's error, which quotes the file and so could show the token.
func explainYAML(name string, err error) error {
	cause, ok := errors.AsType[yaml.Error](err)
	if !ok || cause.GetToken() == nil {
		return fmt.Errorf("%s is not valid YAML: %s", name, syntaxCure)
	}
	place, key := fmt.Sprintf("%s:%d", name, cause.GetToken().Position.Line), cause.GetToken().Value
	var keys []string
	for _, s := range settings() {
		keys = append(keys, s.key)
	}

	_, unknown := errors.AsType[*yaml.UnknownFieldError](err)
	_, notAMapping := errors.AsType[*yaml.UnexpectedNodeTypeError](err)
	switch {
	case unknown:
		if !regexp.MustCompile(`^[\w .-]{1,24}$`).MatchString(key) {
			key = "on this line" // It could be a secret.
		}
		return fmt.Errorf("%s: the key %s is unknown: use one of %s", place, key, strings.Join(keys, ", "))
	case notAMapping:
		return fmt.Errorf("%s: this is not a setting: %s", place, syntaxCure)
	case slices.Contains(keys, key) && strings.Contains(cause.GetMessage(), "already defined"):
		return fmt.Errorf("%s: %s is set twice: keep one", place, key)
	default:
		return fmt.Errorf("%s: this is not valid YAML: %s", place, syntaxCure)
	}
}
