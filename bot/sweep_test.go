package bot

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/commands/reply"
)

func TestStuckTasksAreBoundedAndDoNotHoldUpPlayers(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		for range maxTasks + 50 {
			r.tasks <- func(ctx context.Context) []reply.Reply {
				r.add("task")
				<-ctx.Done()
				return nil
			}
		}
		r.start()
		r.until("the pool is full", func() bool { return r.count("task") >= maxTasks })
		assert.Equal(t, "pong", r.ping().Text())
		assert.Equal(t, maxTasks, r.count("task"))
	})
}

func TestAFailingSweepGoesOnWithoutFloodingTheLog(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.sweep = func(context.Context) ([]reply.Task, error) { return nil, errors.New("database down") }
		r.start()
		r.until("it sweeps on", func() bool { return r.count("sweep 0/1") > 5 })
		assert.Equal(t, 1, strings.Count(r.logs(), "database down"))
	})
}

func TestAStalledSweepOrTaskIsCutOff(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.sweep = func(ctx context.Context) ([]reply.Task, error) {
			<-ctx.Done()
			return []reply.Task{func(ctx context.Context) []reply.Reply {
				<-ctx.Done()
				r.add("cut off")
				return nil
			}}, nil
		}
		r.start()
		time.Sleep(jobTimeout)
		r.until("both are cut off, again and again", func() bool { return r.count("cut off") > 1 })
	})
}

func TestTasksThatFindThePoolFullWaitAndAllRun(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		const tasks = maxTasks + 500
		for range tasks {
			r.tasks <- func(context.Context) []reply.Reply {
				time.Sleep(5 * time.Second)
				r.add("task")
				return nil
			}
		}
		r.start()
		time.Sleep(11 * time.Second)
		assert.Equal(t, tasks, r.count("task"))
		assert.NotContains(t, r.logs(), "WARN")
	})
}

func TestHundredsOfSlowTasksASecondDoNotDelayTheSweep(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		var slow reply.Task = func(context.Context) []reply.Reply {
			r.add("task")
			time.Sleep(5 * time.Second)
			return nil
		}
		r.sweep = func(context.Context) ([]reply.Task, error) { return slices.Repeat([]reply.Task{slow}, 300), nil }
		r.start()
		time.Sleep(19*time.Second + time.Second/2)
		assert.Equal(t, 20*300, r.count("task"))
		assert.NotContains(t, r.logs(), "WARN")
	})
}
