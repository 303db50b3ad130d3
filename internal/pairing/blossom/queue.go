package blossom

// An event is the time when an edge from an even vertex becomes tight or, if edge.to is none,
// when the odd blossom round edge.from must open.
type event struct {
	time Int
	edge link
	arc  int32 // index among the arcs of edge.from
}

// queue is a binary heap, earliest first. container/heap would allocate for every event.
type queue []event

func (q *queue) push(e event) {
	*q = append(*q, e)
	h, i := *q, len(*q)-1
	for i > 0 && e.time.Less(h[(i-1)/2].time) {
		h[i], i = h[(i-1)/2], (i-1)/2
	}
	h[i] = e
}

func (q *queue) pop() event {
	h, n := *q, len(*q)-1
	first, e, i := h[0], h[n], 0
	for kid := 1; kid < n; kid = 2*i + 1 {
		if kid+1 < n && h[kid+1].time.Less(h[kid].time) {
			kid++
		}
		if !h[kid].time.Less(e.time) {
			break
		}
		h[i], i = h[kid], kid
	}
	h[i], *q = e, h[:n]
	return first
}
