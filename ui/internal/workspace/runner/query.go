package runner

// Query is a Task that belongs to a question, and keeps its answer until the question changes.
type Query[Q comparable, T any] struct {
	Task[T]
	question Q
	asked    bool
}

// Ask starts the job, unless this is the question that was asked last.
func (q *Query[Q, T]) Ask(r *Runner, question Q, job Job[T]) {
	if !q.IsAbout(question) {
		q.asked, q.question = true, question
		q.Start(r, job)
	}
}

// IsAbout reports whether this is the question that was asked last.
func (q *Query[Q, T]) IsAbout(question Q) bool { return q.asked && question == q.question }

// Forget lets go of the question and its answer, so that the next Ask starts afresh.
func (q *Query[Q, T]) Forget() {
	q.asked = false
	q.Clear()
}

// DropUnfinished ends work that is no longer wanted. A finished answer is kept.
func (q *Query[Q, T]) DropUnfinished() {
	if q.InProgress() {
		q.Forget()
	}
}
