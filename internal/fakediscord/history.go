package fakediscord

import "iter"

// history is a map that keeps its keys in order of arrival and forgets the oldest.
type history[V any] struct {
	values map[string]V
	order  []string
}

func (h *history[V]) put(key string, value V) {
	if h.values == nil {
		h.values = map[string]V{}
	}
	if _, known := h.values[key]; !known {
		if len(h.order) == historyLimit {
			delete(h.values, h.order[0])
		}
		h.order = appendBounded(h.order, key)
	}
	h.values[key] = value
}

func (h *history[V]) all() iter.Seq[V] {
	return func(yield func(V) bool) {
		for _, key := range h.order {
			if value, ok := h.values[key]; ok && !yield(value) {
				return
			}
		}
	}
}

// appendBounded appends to a list, dropping its oldest item if it is full.
func appendBounded[T any](list []T, item T) []T {
	if len(list) == historyLimit {
		list = list[1:]
	}
	return append(list, item)
}
