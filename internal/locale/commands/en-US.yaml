# What Discord shows in its command picker. Each text holds 100 characters at most.
ttt: Play tic-tac-toe, from 3×3 to 5×5
ttt.new: Challenge a person or the computer
ttt.new.rows: Rows on the board (3 if left out)
ttt.new.cols: Columns on the board (3 if left out)
ttt.new.length: Marks in a row to win (3 if a side is 3, otherwise 4)
ttt.new.opponent: Who to play. Pick this bot for the computer, or leave out to let anyone accept
ttt.new.shape: Win with a line, or with an L on a board larger than 3×3
ttt.new.side: Your mark. X moves first (random if left out)
ttt.new.level: How well the computer plays (Medium if left out)
ttt.new.hints: Whether players may ask for hints (yes if left out)
ttt.move: Make your move by naming a cell
ttt.move.cell: A column letter and a row number, such as b2
ttt.board: Bring your game to the bottom of the channel
ttt.hint: See a best move, in private
ttt.resign: Give up your game in this channel
ttt.review: See where your last game here was decided
ttt.help: Learn how to play

shape.line: Line
side.random: Random
level.easy: Easy
level.medium: Medium
level.hard: Hard
level.perfect: Perfect
