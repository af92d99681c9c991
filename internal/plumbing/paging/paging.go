// Package paging splits a long list into pages.
package paging

// Page is one screenful of a list.
type Page[T any] struct {
	Items  []T
	Number int  // Counted from 0.
	Offset int  // How many items are on earlier pages.
	More   bool // Whether another page follows.
}

// Load returns a page of the given size. fetch returns up to limit items, after skipping offset.
func Load[T any](number, size int, fetch func(limit, offset int) ([]T, error)) (Page[T], error) {
	items, err := fetch(size+1, number*size) // The extra item tells whether more follow.
	return Page[T]{Items: items[:min(size, len(items))], Number: number, Offset: number * size, More: len(items) > size}, err
}
