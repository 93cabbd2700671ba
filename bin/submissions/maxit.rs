//! Solves Maxit Single-Player (CodeAbbey 118) exactly.
//!
//! A game is a min-cost flow between rows and columns. A random field takes about O(N^2) time.
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::error::Error;use std::io::{self,BufWriter,Read,Write};use std::time::Instant;use crate::grid::Grid;
use crate::maxit::{DEFAULT_TIME_LIMIT,Graph,MAX_SIZE,MAX_VALUE};
fn main()->Result<(),Box<dyn Error>>{
	let field=read_field()?;let graph=Graph::new(&field);let solution=maxit::solve(&graph,Instant::now()+DEFAULT_TIME_LIMIT);
	if solution.gap>0{eprintln!("not proved: the best may be up to {} higher", solution.gap);}
	let mut out=BufWriter::new(io::stdout());let mut separator = "";
	for line in solution.lines(&graph){
		write!(out, "{separator}{}", line % field.size)?;separator = " ";}
	writeln!(out)?;Ok(out.flush()?)}
// N, and then N rows of N numbers.
fn read_field()->Result<Grid<i32>,Box<dyn Error>>{
	let mut text=String::new();io::stdin().read_to_string(&mut text)?;
	let mut words=text.trim_start_matches('\u{feff}').split_ascii_whitespace();
	let size:usize=match words.next().map(str::parse){Some(Ok(size@1..=MAX_SIZE))=>size,
		_ => return Err(format!("the input must start with a size up to {MAX_SIZE}").into())};
	let mut cells:Vec<i32> =Vec::new();
	for word in words{
		match word.parse::<i32>(){Ok(value)if value.unsigned_abs()<=MAX_VALUE=>cells.push(value),
			_ => return Err(format!("cell {} is not a valid number", cells.len() + 1).into())}}
	if cells.len()!=size*size||cells.iter().filter(|&&value|value==0).count()!=1{
		return Err(format!("expected {size} rows of {size} numbers, with a single 0").into());}
	Ok(Grid{size,cells})}

mod grid{
// A square board, row by row.
pub struct Grid<Cell>{pub size:usize,pub cells:Vec<Cell>}}

mod maxit{
// The best Maxit game.
//
// A horizontal move crosses its cell from the row to the column, and a vertical move crosses
// back. So a finished game is a flow of one unit from the start row to an end line that has no
// cell left unused, and any such flow can be played as an Euler trail.
//
// By parity an even field ends in the start column, and its best flow uses every cell. An odd
// field can end in any other line. Those are tried by falling bound, until none can do better.
use std::time::{Duration,Instant};use self::bits::Bits;use self::flow::Flow;pub use self::graph::Graph;use self::graph::Line;
use self::parity::{Outcome,Parity};use self::paths::Search;pub const MAX_SIZE:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub const DEFAULT_TIME_LIMIT:Duration=Duration::from_secs(2);const TRIAL_DEPTH:usize=5;
const BEYOND_ANY_SCORE:i64=4*(MAX_SIZE*MAX_SIZE)as i64*MAX_VALUE as i64;
#[derive(Clone,Default)]pub struct Solution{
	// For each line, the cells taken along it.
	moves:Bits,end:Line,
	// How much more the best game might score; 0 is a proof.
	pub gap:i64}
impl Solution{
// The line that each move enters, in playing order.
pub fn lines<'a>(self,graph:&'a Graph)->impl Iterator<Item=Line>+'a{trail::lines(graph,self.moves,self.end)}}
// A line that a game might end in, and the best flow to it.
#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Ending{bound:i64,line:Line}
// Always finishes one game, whatever the deadline.
pub fn solve(graph:&Graph,deadline:Instant)->Solution{
	let mut search=Search::new(graph);let first_end=[graph.start_column,graph.start_row][graph.size%2];
	let mut flow=balance::best_flow(graph,&mut search,first_end);let mut endings=endings(&flow,&mut search);
	let mut solver=Solver{search,deadline,best:Solution::default(),best_score:None};
	while let Some(ending)=endings.pop(){
		if Some(ending.bound)<=solver.best_score{continue;}
		flow.move_end(ending.line);
		if let(Err(OutOfTime{bound}),Some(score))=(solver.try_ending(&mut flow,ending.bound),solver.best_score){
			let bounds=endings.iter().map(|other|other.bound);solver.best.gap=bounds.fold(bound.max(score),i64::max)-score;break;}}
	solver.best}
// The endings that parity allows, with the first to try last.
fn endings(flow:&Flow,search:&mut Search)->Vec<Ending>{
	let graph=flow.graph;
	if flow.end==graph.start_column{
		return vec![Ending{bound:flow.bound,line:flow.end}];}
	let base=flow.bound+flow.price[flow.end];let mut endings:Vec<Ending> =Vec::new();
	for(line,distance)in search.distances(flow,flow.end){
		if line!=graph.start_column{
			let bound=base-flow.price[line]-distance;endings.push(Ending{bound,line});}}
	endings.sort_unstable();let is_easy=|ending:&Ending|flow.unused(ending.line).count()<2;
	if let Some(easy)=endings.iter().rposition(is_easy){endings[easy..].rotate_left(1);}
	endings}
struct OutOfTime{
	// For the ending that was cut short.
	bound:i64}
struct Solver{search:Search,deadline:Instant,best:Solution,
	// Counted as the flow's bound is.
	best_score:Option<i64>}
impl Solver{
// Finds the best game that ends where `flow` does, if it beats the best so far.
fn try_ending(&mut self,flow:&mut Flow,bound:i64)->Result<(),OutOfTime>{
	if self.is_late(){return Err(OutOfTime{bound});}else if!balance::repair(flow,&mut self.search,self.best_score)
		||self.settles_by_trial(flow,TRIAL_DEPTH){return Ok(());}
	self.fill_end(flow)}
// Tries up to `depth` unused cells both ways, which is all that a random field needs.
fn settles_by_trial(&mut self,flow:&Flow,depth:usize)->bool{
	let end=flow.end;let unused:Vec<Line> =flow.unused(end).collect();
	if unused.is_empty(){
		self.keep(flow.bound,flow.moves(),end);return true;}else if unused.len()>2*depth{return false;}
	[(end,unused[0]),(unused[0],end)].iter().all(|&(from,to)|{
			let mut flow=flow.clone();flow.pin(from,to);
			!balance::repair(&mut flow,&mut self.search,self.best_score)
				||self.settles_by_trial(&flow,depth-1)})}
// Takes the cells that a balanced flow leaves in its end line.
fn fill_end(&mut self,flow:&Flow)->Result<(),OutOfTime>{
	let(end,bound)=(flow.end,flow.bound);let unused=flow.unused(end).count();
	if unused==0{self.keep(bound,flow.moves(),end);}else if let Some(guess)=self.guess_down_to(flow.clone(),unused/4){
		self.fill_end(&guess).map_err(|_|OutOfTime{bound})?;}
	let margin=self.best_score.map_or(BEYOND_ANY_SCORE,|score|bound-score);
	if margin>0{
		let mut parity=Parity::new(flow);let outcome=parity.fill(margin,self.best_score.and(Some(self.deadline)));let bound=bound-parity.cost();
		match outcome{Outcome::Filled=>self.keep(bound,parity.into_moves(),end),
			Outcome::Beaten=>{}
			Outcome::OutOfTime=>return Err(OutOfTime{bound})}}
	Ok(())}
// Pins unused cells of the end line until only `unused` are left, unless that loses too much.
fn guess_down_to<'a>(&mut self,mut flow:Flow<'a>,unused:usize)->Option<Flow<'a>>{
	while flow.unused(flow.end).count()>unused{
		let other=flow.unused(flow.end).next()?;flow.pin(flow.end,other);
		if self.is_late()||!balance::repair(&mut flow,&mut self.search,self.best_score){return None;}}
	Some(flow)}
fn is_late(&self)->bool{self.best_score.is_some()&&Instant::now()>=self.deadline}
fn keep(&mut self,score:i64,moves:Bits,end:Line){
	self.best_score=Some(score);self.best=Solution{moves,end,gap:0};}}

mod balance{
// Balances a flow by successive shortest paths: O(N^2) of them at worst, and about N after a
// good guess at the prices.
//
// It sends one path at a time while that is cheap. When searches have scanned too many far
// moves, it sends all the paths that one search can find. If prices still creep, it leaps.
use super::flow::Flow;use super::graph::{Graph,Line};use super::paths::Search;use super::{prices,ties};
// Leaps need not help, so they must come to an end.
const MAX_LEAPS:usize=99;
// The best flow from the start row to `end`.
pub fn best_flow<'a>(graph:&'a Graph,search:&mut Search,end:Line)->Flow<'a>{
	let mut flow=Flow::new(graph,end,prices::guess(graph));ties::drain(&mut flow);let mut earlier_prices=flow.price.clone();
	let mut last_imbalance=i32::MAX;let mut leaps=0;let mut setbacks=0;
	while send_single_paths(&mut flow,search,None)==Progress::Dear{
		tie_all_paths(&mut flow,search);let imbalance:i32=flow.surplus.iter().map(|surplus|surplus.abs()).sum();
		let worth_a_leap=graph.lines().len()/if leaps>0&&setbacks<3{8}else{2};
		if leaps<MAX_LEAPS&&imbalance as usize>worth_a_leap{
			if imbalance>last_imbalance{
				earlier_prices.clone_from(&flow.price);setbacks+=1;}
			let leapt=leap(&flow,&earlier_prices);earlier_prices=flow.price;flow=leapt;leaps+=1;}else{flow.survey(|_,_,_,_|());}
		last_imbalance=imbalance;ties::drain(&mut flow);}
	flow}
// Balances a flow after a small change. `false` if its bound cannot stay above `to_beat`.
pub fn repair(flow:&mut Flow,search:&mut Search,to_beat:Option<i64>)->bool{
	loop{
		match send_single_paths(flow,search,to_beat){Progress::Balanced=>return Some(flow.bound)>to_beat,Progress::Stuck=>return false,
			Progress::Dear=>{
				tie_all_paths(flow,search);flow.survey(|_,_,_,_|());ties::drain(flow);}}}}
#[derive(PartialEq)]enum Progress{Balanced,
	// The searches have cost about as much as a new survey would.
	Dear,Stuck}
// Serves the lines with a surplus in turn.
fn send_single_paths(flow:&mut Flow,search:&mut Search,to_beat:Option<i64>)->Progress{
	let lines=flow.graph.lines().len();let allowance=flow.graph.size.pow(2)/4+10_000;let mut turn=0;
	while let Some(source)=(turn..lines).chain(0..turn).find(|&line|flow.surplus[line]>0){
		if search.far_work>allowance{
			search.far_work=0;return Progress::Dear;}
		let margin=to_beat.map(|score|flow.bound-score);
		match search.path(flow,source,margin){Some(path)=>flow.push_path(&path),None=>return Progress::Stuck}
		turn=source+1;}
	Progress::Balanced}
fn tie_all_paths(flow:&mut Flow,search:&mut Search){
	let sources:Vec<Line> =flow.graph.lines().filter(|&line|flow.surplus[line]>0).collect();search.tie_all(flow,&sources);search.far_work=0;}
// Prices can creep one way for hundreds of rounds, so start afresh one step further on.
fn leap<'a>(flow:&Flow<'a>,earlier_prices:&[i64])->Flow<'a>{
	let steps=flow.price.iter().zip(earlier_prices);let steps:Vec<i64> =steps.map(|(now,earlier)|now-earlier).collect();
	let(low,high)=prices::trimmed_range(&steps,prices::OUTLIERS);
	let ahead=flow.price.iter().zip(steps).map(|(now,step)|now+step.clamp(low,high)-low).collect();
	Flow::new(flow.graph,flow.end,prices::refine(flow.graph,ahead,0))}}

mod bits{
// Sets of small numbers, as the rows of a bit matrix.
use std::{array,iter};
#[derive(Clone,Default)]pub struct Bits{row_words:usize,words:Vec<u64>}impl Bits{pub fn new(rows:usize,columns:usize)->Bits{
	let row_words=(columns-1)/64+1;let words=vec![0;rows*row_words];Bits{row_words,words}}
pub fn row(&self,row:usize)->&[u64]{&self.words[row*self.row_words..][..self.row_words]}
pub fn row_mut(&mut self,row:usize)->&mut[u64]{&mut self.words[row*self.row_words..][..self.row_words]}
pub fn count(&self,row:usize)->usize{
	self.row(row).iter().map(|word|word.count_ones()as usize).sum()}
pub fn get(&self,row:usize,column:usize)->bool{(self.words[row*self.row_words+column/64]>>(column%64))&1==1}
pub fn set(&mut self,row:usize,column:usize,value:bool){
	let word=&mut self.words[row*self.row_words+column/64];*word=(*word&!(1<<(column%64)))|(u64::from(value)<<(column%64));}
// Fills `row` with the results of `test`.
pub fn mark(&mut self,row:usize,values:&[i32],test:impl Fn(i32)->bool){
	let bits:[u32;32]=array::from_fn(|index|1<<index);
	let half=|values:&[i32]|{
		let add=|all:u32,(&value,&bit):(&i32,&u32)|all|if test(value){bit}else{0};u64::from(values.iter().zip(&bits).fold(0,add))};
	for(word,values)in self.row_mut(row).iter_mut().zip(values.chunks(64)){
		*word=match values.len(){64=>half(&values[..32])|(half(&values[32..])<<32),_=>half(values)|(half(values.get(32..).unwrap_or(&[]))<<32)};}}}
// The columns of the set bits of a row's `index`th word.
pub fn ones(index:usize,mut word:u64)->impl Iterator<Item=usize>{
	iter::from_fn(move||{
		let column=index*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}

mod flow{
// A flow over the cells: each is crossed one way, the other way, or left unused.
//
// Every move that profits is made, and none that loses. So no game that ends in `end` can beat
// `bound`, and once no line has a surplus the flow attains it.
use super::bits::{self,Bits};use super::graph::{Graph,Line};use super::prices::{self,Narrow};
// About how many cells of each line count as near. Paths seldom need the others.
const NEAR_CELLS:usize=16;
// A move of little profit or loss.
#[derive(Clone,Copy)]pub struct NearMove{pub to:u32,pub gain:i32}#[derive(Clone)]pub struct Flow<'a>{pub graph:&'a Graph<'a>,pub end:Line,
	// For each line, the moves that cannot be added: those made, and those barred.
	pub closed:Bits,
	// Moves that are closed but not made: over the start cell, and against a pinned move.
	barred:Vec<(Line,Line)>,
	// How many more moves must leave each line.
	pub surplus:Vec<i32>,pub price:Vec<i64>,
	// Up to a constant.
	pub bound:i64,
	// The cells of no profit at the last survey.
	pub ties:Bits,pub near:Vec<Vec<NearMove>>,
	// An open move that is not near loses at least its line's price minus this.
	pub far_price:Vec<i64>,
	// A move is near if it profits or loses less than its line's window.
	windows:Vec<i32>}
impl<'a>Flow<'a>{
// An unbalanced flow from the start row to `end`.
pub fn new(graph:&'a Graph,end:Line,price:Vec<i64>)->Flow<'a>{
	let(size,lines)=(graph.size,graph.lines().len());
	let mut flow=Flow{graph,end,closed:Bits::new(lines,size),barred:Vec::new(),surplus:vec![0;lines],price,bound:0,ties:Bits::new(lines,size),
		near:vec![Vec::new();lines],far_price:vec![0;lines],windows:Vec::new()};
	flow.windows=vec![prices::typical_profit(graph,&flow.price,NEAR_CELLS);lines];let mut gainful=Bits::new(1,size);
	flow.survey(|flow,line,offers,price|{
		flow.closed.mark(line,offers,|offer|offer>price);gainful.mark(0,graph.gains(line),|gain|gain>0);flow.surplus[line]=size as i32;
		for(at,closed)in flow.closed.row_mut(line).iter_mut().enumerate(){
			*closed|=flow.ties.row(line)[at]&gainful.row(0)[at];flow.surplus[line]-=2*closed.count_ones()as i32;}});
	let(row,column)=(graph.start_row,graph.start_column);
	for(from,to)in[(row,column),(column,row)]{
		flow.surplus[from]+=if flow.is_closed(from,to){1}else{-1};flow.bar(from,to);}
	flow.surplus[row]+=1;flow.surplus[end]-=1;flow}
// Finds the ties and near moves, and shows `visit` each line's narrow offers and price. O(N^2).
pub fn survey(&mut self,mut visit:impl FnMut(&mut Self,Line,&[i32],i32)){
	let graph=self.graph;let narrow=Narrow::new(&self.price);let mut offers:Vec<i32> =Vec::new();let mut near=Bits::new(1,graph.size);
	for line in graph.lines(){
		let price=self.price[line]-narrow.offers(graph,line,&mut offers);let wrapped=price as i32;
		self.ties.mark(line,&offers,|offer|offer==wrapped);
		if!narrow.is_exact||price!=wrapped.into(){
			for to in graph.across(line){
				self.ties.set(line,graph.index(to),self.profit(line,to)==0);}}
		let window=self.fit_window(line,&offers,wrapped,&mut near);self.far_price[line]=self.price[line]-i64::from(window);
		self.list_near(line,if window>0{near.row(0)}else{&[]});visit(self,line,&offers,prices::saturate(price));}}
// Resizes a line's window until it holds about the right number of `near` cells.
fn fit_window(&mut self,line:Line,offers:&[i32],price:i32,near:&mut Bits)->i32{
	const MAX_WINDOW:i32=1<<30;let(least,most)=(NEAR_CELLS/2,NEAR_CELLS*4);
	if self.ties.count(line)>most{return 0;}
	let window=&mut self.windows[line];let(mut too_narrow,mut too_wide)=(0,MAX_WINDOW);
	loop{
		*window=(*window).clamp(1,too_wide-1);let(lowest,width)=(price.wrapping_sub(*window-1),2**window as u32-1);
		near.mark(0,offers,|offer|{(offer.wrapping_sub(lowest)as u32)<width});
		match near.count(0){count if count>most&&*window>1=>too_wide=*window,
			count if count<least.min(offers.len())&&*window<too_wide/4=>{too_narrow=*window}
			_=>return*window}
		*window=if too_wide==MAX_WINDOW{*window*4}else{too_narrow.max(*window/4)};}}
fn list_near(&mut self,line:Line,cells:&[u64]){
	let(gains,first)=(self.graph.gains(line),self.graph.across(line).start);self.near[line].clear();self.near[line].reserve(NEAR_CELLS*3/2);
	for(at,&word)in cells.iter().enumerate(){
		self.near[line].extend(bits::ones(at,word).map(|cell|NearMove{to:(first+cell)as u32,gain:gains[cell]}));}}
pub fn is_closed(&self,from:Line,to:Line)->bool{self.closed.get(from,self.graph.index(to))}
// The lines that cross `line` at an unused cell.
pub fn unused(&self,line:Line)->impl Iterator<Item=Line>+'_{
	let is_unused=move|&to:&Line|!self.is_closed(line,to)&&!self.is_closed(to,line);self.graph.across(line).filter(is_unused)}
// For each line, the moves made along it.
pub fn moves(&self)->Bits{
	let mut moves=self.closed.clone();
	for&(from,to)in&self.barred{moves.set(from,self.graph.index(to),false);}
	moves}
fn profit(&self,from:Line,to:Line)->i64{self.graph.gain(from,to)+self.price[to]-self.price[from]}
fn bar(&mut self,from:Line,to:Line){
	self.closed.set(from,self.graph.index(to),true);self.barred.push((from,to));}
fn reopen(&mut self,from:Line,to:Line){
	self.closed.set(from,self.graph.index(to),false);let(gain,to)=(self.graph.gain(from,to)as i32,to as u32);let near=&mut self.near[from];
	if self.price[from]>self.far_price[from]&&near.iter().all(|near|near.to!=to){near.push(NearMove{to,gain});}}
// Sends one unit: takes back the opposite move if it was made, else makes this one.
fn push(&mut self,from:Line,to:Line){
	if self.is_closed(to,from){self.reopen(to,from);}else{self.closed.set(from,self.graph.index(to),true);}
	self.surplus[from]-=1;self.surplus[to]+=1;}
// Sends two units along a path of ties if they fit, so even fields leave no cell unused.
pub fn push_path(&mut self,path:&[Line]){
	let fits_two=self.surplus[path[0]]>1
		&&self.surplus[path[path.len()-1]]< -1
		&&path.windows(2).all(|step|self.is_closed(step[1],step[0]));
	for _ in 0..1+usize::from(fits_two){
		for step in path.windows(2){self.push(step[0],step[1]);}}}
// Makes a move over an unused cell, for good.
pub fn pin(&mut self,from:Line,to:Line){
	self.push(from,to);self.bar(to,from);}
pub fn move_end(&mut self,to:Line){
	self.surplus[self.end]+=1;self.surplus[to]-=1;self.bound+=self.price[self.end]-self.price[to];self.end=to;}}}

mod graph{
// A field as a graph: each row and column is a vertex, and each cell an edge.
use std::array;use std::ops::Range;use super::bits::{self,Bits};use crate::grid::Grid;
// Rows are `0..size`, and columns `size..2 * size`.
pub type Line=usize;
pub struct Graph<'a>{pub size:usize,pub start_row:Line,pub start_column:Line,row_gains:&'a[i32],
	// Negated and transposed, so that a column reads just as a row does.
	column_gains:Vec<i32>}
impl Graph<'_>{
pub fn new(field:&Grid<i32>)->Graph<'_>{
	const BAND:usize=8;let(size,cells)=(field.size,&field.cells);let mut column_gains:Vec<i32> =vec![0;size*size+BAND];
	for top in(0..size).step_by(BAND).rev(){
		let rows:[&[i32];BAND]=array::from_fn(|row|&cells[(top+row)%size*size..][..size]);
		for column in 0..size{
			let gains:[i32;BAND]=array::from_fn(|row|-rows[row][column]);column_gains[column*size+top..][..BAND].copy_from_slice(&gains);}}
	let start=cells.iter().position(|&value|value==0).unwrap_or(0);
	Graph{size,start_row:start/size,start_column:size+start%size,row_gains:cells,column_gains}}
pub fn lines(&self)->Range<Line>{0..2*self.size}
// What a move along `line` adds to the score, for each of its cells.
pub fn gains(&self,line:Line)->&[i32]{
	let side=[self.row_gains,&self.column_gains][self.side(line)];&side[self.index(line)*self.size..][..self.size]}
pub fn gain(&self,from:Line,to:Line)->i64{self.gains(from)[self.index(to)].into()}
// 0 for a row, 1 for a column.
pub fn side(&self,line:Line)->usize{usize::from(line>=self.size)}
// The line's number within its side, which is also its cell's in any line that it crosses.
pub fn index(&self,line:Line)->usize{line-self.side(line)*self.size}
// The lines that cross `line`.
pub fn across(&self,line:Line)->Range<Line>{
	let first=(1-self.side(line))*self.size;first..first+self.size}
// A set of lines, as a row of bits for each side.
pub fn set_of(&self,test:impl Fn(Line)->bool)->Bits{
	let mut set=Bits::new(2,self.size);
	for line in self.lines(){self.put(&mut set,line,test(line));}
	set}
pub fn put(&self,set:&mut Bits,line:Line,is_member:bool){set.set(self.side(line),self.index(line),is_member);}
// The first line of `set` that crosses `line` at one of `cells`.
pub fn first_of(&self,set:&Bits,line:Line,cells:impl Iterator<Item=u64>)->Option<Line>{
	let mut words=cells.zip(set.row(1-self.side(line))).enumerate();let cell=words.find_map(|(at,(cells,set))|bits::ones(at,cells&set).next())?;
	Some(self.across(line).start+cell)}}}

mod parity{
// Takes every cell of the end line at least cost, by Edmonds' blossoms on a bidirected graph.
//
// Drop the end line. Each other cell is two edges, one for each of its moves, and *flipping* an
// edge makes that move or takes it back. A cell of the end line is a loop, since turning it round
// shifts two units. An edge has two *tips*, signed +1 where a flip takes a surplus from the line
// and -1 where it takes a deficit. So a path enters and leaves a line by tips of opposite signs.
//
// Taking an unused cell of the end line leaves a *loose* tip. Dijkstra's algorithm pairs those
// off. A node entered by a tip of sign s is labelled -s, and its *exits* are the tips of that
// sign. An edge that is an exit at both tips closes a cycle, which can be left by any tip: it
// becomes a *blossom*, one node whose base tip has sign -1 and whose others have +1.
//
// There are under N paths. A search takes O(N^2), and starts again when it opens a blossom.
// Prices are doubled, so that halves stay whole.
use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use std::time::Instant;use super::bits::Bits;use super::flow::Flow;
use super::graph::{Graph,Line};
// Where an edge meets `line`. Its move leaves `line` for `other` if `is_tail`, else enters it.
#[derive(Clone,Copy,PartialEq)]struct Tip{line:Line,other:Line,is_tail:bool}impl Tip{fn loose(line:Line)->Tip{Tip{line,other:line,
		is_tail:true}}}
// The lines come first, and then the blossoms.
type NodeId=usize;
#[derive(Clone,Default)]struct Node{
	// A blossom's is never positive.
	price:i64,
	// 0 until the search reaches it.
	label:i64,entry:Option<Tip>,parent:Option<NodeId>,lines:usize,
	// A blossom's tip of sign -1, which is in its first child.
	base:Option<Tip>,
	// A blossom's children, each with the tip that leads on to the next.
	cycle:Vec<(NodeId,Tip)>}
pub enum Outcome{Filled,
	// No filling stays within the margin.
	Beaten,OutOfTime}
pub struct Parity<'a>{flow:&'a Flow<'a>,graph:&'a Graph<'a>,end:Line,
	// A cell with both of its moves made is unused.
	made:Bits,flipped:Vec<Tip>,loose:Vec<Line>,nodes:Vec<Node>,free:Vec<NodeId>,
	// For each line, the outermost node that holds it, and the total price of its blossoms.
	top:Vec<NodeId>,blossom_price:Vec<i64>,
	// For each line, an exit to or from it, after the loss at which its slack runs out.
	next:Vec<Option<(i64,Tip)>>,events:BinaryHeap<Reverse<(i64,Line)>>,unscanned:Vec<Line>,
	// Twice the fall of the flow's bound.
	loss:i64}
impl<'a>Parity<'a>{
// `flow` must be balanced.
pub fn new(flow:&'a Flow<'a>)->Parity<'a>{
	let(graph,end,lines)=(flow.graph,flow.end,flow.price.len());
	let node=|price:&i64|Node{price:2*(price-flow.price[end]),lines:1,..Node::default()};let loose:Vec<Line> =flow.unused(end).collect();
	let mut made=flow.moves();
	for&line in&loose{made.set(line,graph.index(end),true);}
	Parity{flow,graph,end,made,flipped:Vec::new(),loose,nodes:flow.price.iter().map(node).collect(),free:Vec::new(),top:graph.lines().collect(),
		blossom_price:vec![0;lines],next:vec![None;lines],events:BinaryHeap::new(),unscanned:Vec::new(),loss:0}}
// Pairs every loose tip, if that costs less than `margin`.
pub fn fill(&mut self,margin:i64,deadline:Option<Instant>)->Outcome{
	let limit=2*margin-1;
	while let Some(&root)=self.loose.last(){
		if self.loss>=limit{return Outcome::Beaten;}else if deadline.iter().any(|&deadline|Instant::now()>=deadline){return Outcome::OutOfTime;}
		self.search(root,limit);}
	Outcome::Filled}
// How far below the flow's bound every game that ends here must be.
pub fn cost(&self)->i64{(self.loss+1)/2}
pub fn into_moves(mut self)->Bits{
	for Tip{line,other,..}in self.flipped{
		let(there,back)=(self.graph.index(other),self.graph.index(line));
		if self.made.get(line,there)&&self.made.get(other,back){
			self.made.set(line,there,false);self.made.set(other,back,false);}}
	self.made}
// Runs until it flips a path, has a blossom to open, or comes to the limit.
fn search(&mut self,root:Line,limit:i64){
	self.open_spent_blossoms();self.nodes.iter_mut().for_each(|node|node.label=0);self.next.fill(None);self.events.clear();
	self.unscanned.clear();self.enter(Tip::loose(root));
	loop{
		let mut loose_tips=self.loose.iter().map(|&line|Tip::loose(line));
		if let Some(tip)=loose_tips.find(|&tip|self.is_exit(tip)){
			self.loose.retain(|&line|line!=root&&line!=tip.line);return self.flip_path(tip);}
		while let Some(line)=self.unscanned.pop(){self.scan(line,limit);}
		let shrinking=self.nodes[self.top.len()..].iter().filter(|node|node.label<0);
		let stop=shrinking.map(|node|self.loss-node.price).fold(limit,i64::min);
		match self.events.pop(){
			Some(Reverse((loss,line)))if loss<stop=>{
				self.step_to(loss);self.follow_event(line);}
			_=>return self.step_to(stop)}}}
fn step_to(&mut self,loss:i64){
	let step=loss-self.loss;
	if step>0{
		self.loss=loss;
		for node in&mut self.nodes{node.price-=step*node.label;}
		for(line,&top)in self.top.iter().enumerate().filter(|&(line,&top)|top!=line){self.blossom_price[line]-=step*self.nodes[top].label;}}}
fn follow_event(&mut self,line:Line){
	if let Some((_,exit))=self.next[line].filter(|&(due,_)|due==self.loss){
		self.next[line]=None;let far=self.opposite(exit);let(from,to)=(self.top[exit.line],self.top[far.line]);
		if self.nodes[to].label==0{return self.enter(far);}else if from!=to||from==line{self.shrink(exit);}
		self.unscanned.push(line);}}
fn enter(&mut self,tip:Tip){
	let id=self.top[tip.line];self.nodes[id].label=-self.sign(id,tip);self.nodes[id].entry=Some(tip);
	let lines=if id==tip.line{id..id+1}else{self.graph.lines()};
	for line in lines{
		if self.top[line]==id{
			self.next[line]=None;self.unscanned.push(line);}}}
// Finds when each exit of `line` will have no slack left.
fn scan(&mut self,line:Line,limit:i64){
	let from=self.top[line];let(across,prices)=(self.graph.across(line),&self.flow.price);
	let offers=self.graph.gains(line).iter().zip(&prices[across.clone()]);
	let is_near=|&(_,(&gain,price)):&(Line,(&i32,&i64))|{(i64::from(gain)+price-prices[line]).abs()<=limit};
	for(other,(&gain,_))in across.zip(offers).filter(is_near){
		let to=self.top[other];let is_loop=other==self.end;let is_pinned=||self.flow.is_closed(line,other)&&self.flow.is_closed(other,line);
		if gain==0||to==from||(is_loop&&(from!=line||is_pinned())){continue;}
		let shortfall=self.nodes[line].price-self.nodes[other].price-2*i64::from(gain);
		for is_tail in[true,false]{
			let tip=Tip{line,other,is_tail};
			if!self.is_exit(tip){continue;}
			let far=self.opposite(tip);
			let slack=self.sign(line,tip)*shortfall
				+self.sign(from,tip)*self.blossom_price[line]
				+self.sign(to,far)*self.blossom_price[other];
			let(holder,wait)=match self.nodes[to].label{_ if is_loop=>(line,slack),0=>(other,slack),_ if!self.is_exit(far)=>continue,
				_ if self.nodes[to].lines<self.nodes[from].lines=>(other,slack/2),_=>(line,slack/2)};
			let due=self.loss+wait;
			if self.next[holder].iter().all(|&(known,_)|due<known){
				self.next[holder]=Some((due,tip));self.events.push(Reverse((due,holder)));}}}}
fn opposite(&self,
	Tip{line,other,is_tail}:Tip)->Tip{
	let(line,other)=if other==self.end{(line,other)}else{(other,line)};
	Tip{line,other,is_tail:!is_tail}}
// The move of a tip's edge, as a line and a cell of it.
fn move_of(&self,tip:Tip)->(Line,usize){
	let(from,to)=if tip.is_tail{(tip.line,tip.other)}else{(tip.other,tip.line)};(from,self.graph.index(to))}
// The sign of `tip` at a node that holds it.
fn sign(&self,id:NodeId,tip:Tip)->i64{
	let(from,cell)=self.move_of(tip);
	let is_positive=match self.nodes[id].base{Some(base)=>tip!=base,None=>tip==Tip::loose(tip.line)||self.made.get(from,cell)!=tip.is_tail};
	2*i64::from(is_positive)-1}
fn is_exit(&self,tip:Tip)->bool{
	let id=self.top[tip.line];self.sign(id,tip)==self.nodes[id].label}
// The tips by which the search entered the nodes from `line`'s back to the root.
fn way_back(&self,line:Line)->Vec<Tip>{
	let entry=|line:Line|self.nodes[self.top[line]].entry;let earlier=|tip:&Tip|entry(tip.other).filter(|_|tip.other!=tip.line);
	iter::successors(entry(line),earlier).collect()}
// Makes a blossom of the cycle that `exit` closes.
fn shrink(&mut self,exit:Tip){
	let mut down=self.way_back(exit.line);let mut up=self.way_back(self.opposite(exit).line);let mut base:Option<Tip> =None;
	while!down.is_empty()&&down.last()==up.last(){
		base=down.pop();up.pop();}
	let links=down.iter().rev().map(|&tip|self.opposite(tip)).chain([exit]).chain(up);
	let cycle:Vec<(NodeId,Tip)> =links.map(|tip|(self.top[tip.line],tip)).collect();let id=self.free.pop().unwrap_or(self.nodes.len());
	for&(child,_)in&cycle{self.nodes[child].parent=Some(id);}
	let mut lines=0;
	for(line,top)in self.top.iter_mut().enumerate(){
		let child=&self.nodes[*top];
		if child.parent.is_some(){
			if*top==line||child.label<0{self.unscanned.push(line);}
			*top=id;lines+=1;}}
	for&(child,_)in&cycle{self.nodes[child].label=0;}
	self.nodes.resize(self.nodes.len().max(id+1),Node::default());
	self.nodes[id]=Node{price:0,label:1,entry:base,parent:None,lines,base,cycle};}
// Opens every outermost blossom of price 0, and so on inwards.
fn open_spent_blossoms(&mut self){
	let mut outermost:Vec<NodeId> =self.top.clone();outermost.sort_unstable();outermost.dedup();
	let mut pending:Vec<(NodeId,NodeId)> =outermost.iter().map(|&id|(id,id)).collect();
	while let Some((id,top))=pending.pop(){
		let node=&mut self.nodes[id];
		if id==top{node.parent=None;}
		if id<self.top.len(){self.top[id]=top;}else if id==top&&node.price==0{
			pending.extend(node.cycle.drain(..).map(|(child,_)|(child,child)));self.free.push(id);}else{
			pending.extend(node.cycle.iter().map(|&(child,_)|(child,top)));}}}
// Flips the path from the root to a loose tip. Signs are read on the way, so flips come last.
fn flip_path(&mut self,last:Tip){
	let mut path=self.way_back(last.line);path.pop();
	let tips=path.iter().flat_map(|&tip|[tip,self.opposite(tip)]).chain([last]);
	let mut visits:Vec<(NodeId,Tip)> =tips.map(|tip|(self.top[tip.line],tip)).collect();visits.retain(|&visit|self.is_way_out(visit));
	while let Some((id,exit))=visits.pop(){self.pass_through(id,exit,&mut path,&mut visits);}
	for&tip in&path{
		let(from,cell)=self.move_of(tip);let was_made=self.made.get(from,cell);self.made.set(from,cell,!was_made);
		if tip.other==self.end{
			let(from,cell)=self.move_of(self.opposite(tip));self.made.set(from,cell,was_made);}}
	self.flipped.append(&mut path);}
fn is_way_out(&self,(id,tip):(NodeId,Tip))->bool{self.nodes[id].base.iter().any(|&base|base!=tip)}
// Goes round a blossom from its base, whichever way can leave by `exit`, the new base.
fn pass_through(&mut self,id:NodeId,exit:Tip,path:&mut Vec<Tip>,visits:&mut Vec<(NodeId,Tip)>){
	let mut child=exit.line;
	while let Some(parent)=self.nodes[child].parent.filter(|&parent|parent!=id){child=parent;}
	let cycle=&self.nodes[id].cycle;let place=cycle.iter().take_while(|link|link.0!=child).count();
	let goes_forward=self.sign(child,cycle[place].1)==self.sign(child,exit);let mut met:Vec<(NodeId,Tip)> =vec![(child,exit)];
	for index in if goes_forward{0..place}else{place..cycle.len()}{
		let(link,next)=(cycle[index],cycle[(index+1)%cycle.len()].0);path.push(link.1);met.extend([link,(next,self.opposite(link.1))]);}
	visits.extend(met.into_iter().filter(|&visit|self.is_way_out(visit)));self.nodes[id].cycle.rotate_left(place);
	self.nodes[id].base=Some(exit);}}}

mod paths{
// Dijkstra's algorithm over a flow's open moves, a move's length being what it loses.
//
// A line's far moves wait until the search has gone far enough to need them. So a search takes
// O(N^2) at worst, and usually about O(N log N).
use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::MAX_SIZE;use super::bits::{self,Bits};use super::flow::Flow;
use super::graph::{Graph,Line};const UNREACHED:i64=i64::MAX/4;
// A distance, whether to scan far moves there, and a line, packed since tuples compare slowly.
#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Event(i64);impl Event{const FAR_FLAG:i64=(2*MAX_SIZE).next_power_of_two()as i64;
const DISTANCE_SHIFT:u32=Event::FAR_FLAG.trailing_zeros()+1;
fn settle(distance:i64,line:Line)->Event{Event((distance<<Event::DISTANCE_SHIFT)|line as i64)}
fn scan_far(distance:i64,line:Line)->Event{Event(Event::settle(distance,line).0|Event::FAR_FLAG)}
fn distance(self)->i64{self.0>>Event::DISTANCE_SHIFT}
fn is_far(self)->bool{self.0&Event::FAR_FLAG!=0}
fn line(self)->Line{(self.0%Event::FAR_FLAG)as Line}}
#[derive(Default)]pub struct Search{distance:Vec<i64>,parent:Vec<Line>,settled:Vec<Line>,unsettled:Bits,events:BinaryHeap<Reverse<Event>>,
	// The distance that the search has come to.
	level:i64,
	// The distance of `target`, or else the limit.
	horizon:i64,stops_at_deficit:bool,
	// The nearest deficit so far.
	target:Option<Line>,
	// Counts the far moves scanned.
	pub far_work:usize}
impl Search{
pub fn new(graph:&Graph)->Search{
	Search{distance:vec![UNREACHED;graph.lines().len()],parent:vec![0;graph.lines().len()],unsettled:graph.set_of(|_|true),..Search::default()}}
// A shortest path from `source` to a deficit, made of ties by repricing. `None` unless it is
// shorter than `limit`.
pub fn path(&mut self,flow:&mut Flow,source:Line,limit:Option<i64>)->Option<Vec<Line>>{
	self.stops_at_deficit=true;self.run(flow,&[source],limit.unwrap_or(UNREACHED));
	let back=|&line:&Line|(line!=source).then_some(self.parent[line]);
	let mut path:Vec<Line> =iter::successors(Some(self.target?),back).collect();path.reverse();self.reprice(flow,self.horizon);Some(path)}
// Reprices so that ties lead from `sources` to every line in reach.
pub fn tie_all(&mut self,flow:&mut Flow,sources:&[Line]){
	self.stops_at_deficit=false;self.run(flow,sources,UNREACHED);let farthest=self.settled.last().map_or(0,|&line|self.distance[line]);
	self.reprice(flow,farthest);}
// Each line in reach of `source`, and its distance.
pub fn distances(&mut self,flow:&Flow,source:Line)->Vec<(Line,i64)>{
	self.stops_at_deficit=false;self.run(flow,&[source],UNREACHED);
	self.settled.iter().map(|&line|(line,self.distance[line])).collect()}
// Turns the shortest paths up to `length` into ties. Prices only fall.
fn reprice(&self,flow:&mut Flow,length:i64){
	for&line in&self.settled{
		let fall=length-self.distance[line];flow.price[line]-=fall;flow.bound-=fall*i64::from(flow.surplus[line]);}}
fn run(&mut self,flow:&Flow,sources:&[Line],limit:i64){
	self.distance.fill(UNREACHED);
	for line in self.settled.drain(..){flow.graph.put(&mut self.unsettled,line,true);}
	self.events.clear();self.level=0;self.horizon=limit;self.target=None;
	for&source in sources{self.improve(flow,source,source,0);}
	let mut scanned=0;
	while self.level<self.horizon{
		if let Some(&line)=self.settled.get(scanned){
			scanned+=1;self.scan_near(flow,line);continue;}
		let event=match self.events.pop(){Some(Reverse(event))if event.distance()<self.horizon=>event,_=>return};self.level=event.distance();
		if event.is_far(){self.scan_far(flow,event.line());}else if self.level==self.distance[event.line()]{self.settle(flow.graph,event.line());}}}
fn scan_near(&mut self,flow:&Flow,line:Line){
	let(level,price)=(self.level,flow.price[line]);
	for near in&flow.near[line]{
		let to=near.to as Line;let loss=price-flow.price[to]-i64::from(near.gain);let room=self.distance[to].min(self.horizon)-level;
		if(loss as u64)<room.max(0)as u64&&!flow.is_closed(line,to){self.improve(flow,line,to,level+loss);}}
	let far=level+price-flow.far_price[line];
	if far<=level{self.scan_far(flow,line);}else{self.events.push(Reverse(Event::scan_far(far,line)));}}
fn scan_far(&mut self,flow:&Flow,line:Line){
	let(gains,first)=(flow.graph.gains(line),flow.graph.across(line).start);let base=self.distance[line]+flow.price[line];
	for(at,closed)in flow.closed.row(line).iter().enumerate(){
		self.far_work+=2;
		for cell in bits::ones(at,self.unsettled.row(flow.graph.side(first))[at]&!closed){
			self.far_work+=1;let to=first+cell;let distance=base-flow.price[to]-i64::from(gains[cell]);
			if distance<self.distance[to].min(self.horizon){self.improve(flow,line,to,distance);}}}}
fn improve(&mut self,flow:&Flow,from:Line,to:Line,distance:i64){
	self.distance[to]=distance;self.parent[to]=from;
	if self.stops_at_deficit&&flow.surplus[to]<0{
		self.target=Some(to);self.horizon=distance;}else if distance==self.level{self.settle(flow.graph,to);}else{
		self.events.push(Reverse(Event::settle(distance,to)));}}
fn settle(&mut self,graph:&Graph,line:Line){
	graph.put(&mut self.unsettled,line,false);self.settled.push(line);}}}

mod prices{
// A first guess at the flow's dual, a price for each line, in O(N^2) a sweep.
//
// A move's *offer* is its gain plus the price of the line entered. Its *profit* is that minus the
// price of the line left. A line is left as often as entered, so its price should be its median
// offer. This module works in `i32`, which vectorises; a poor guess only costs time.
use super::MAX_VALUE;use super::graph::{Graph,Line};
// A price this far from its side's centre keeps an offer within `i32`.
const SAFE_PRICE:i64=1_100_000_000;const MAX_OFFER:i64=SAFE_PRICE+MAX_VALUE as i64;
// Up to one line in this many lies in a gap between its offers, and so prices itself apart.
pub const OUTLIERS:usize=64;
// Prices as `i32`. Only differences matter, so each side is measured from its own centre.
pub struct Narrow{centres:[i64;2],prices:Vec<i32>,
	// No price has wrapped.
	pub is_exact:bool}
impl Narrow{
pub fn new(prices:&[i64])->Narrow{
	let mut narrow=Narrow{centres:[0;2],prices:Vec::new(),is_exact:true};
	for(side,prices)in prices.chunks(prices.len()/2).enumerate(){
		let centre=centre(prices,usize::MAX);narrow.centres[side]=centre;
		narrow.prices.extend(prices.iter().map(|price|(price-centre)as i32));
		narrow.is_exact&=prices.iter().all(|price|(price-centre).abs()<=SAFE_PRICE);}
	narrow}
// Each of a line's offers, less the origin, which is returned.
pub fn offers(&self,graph:&Graph,line:Line,offers:&mut Vec<i32>)->i64{
	let moves=graph.gains(line).iter().zip(&self.prices[graph.across(line)]);offers.clear();
	offers.extend(moves.map(|(gain,&price)|gain.wrapping_add(price)));self.centres[1-graph.side(line)]}}
// The least and the greatest of `values`, once a share of one in `trim` is cut from each end.
pub fn trimmed_range(values:&[i64],trim:usize)->(i64,i64){
	let(mut values,cut)=(values.to_vec(),values.len()/trim);let low=*values.select_nth_unstable(cut).1;let last=values.len()-1;
	(low,*values.select_nth_unstable(last-cut).1)}
fn centre(prices:&[i64],trim:usize)->i64{
	let(low,high)=trimmed_range(prices,trim);(low+high)/2}
// Pulls one side's outlying prices in to where all are exact as `Narrow`.
fn confine(prices:&mut[i64]){
	let centre=centre(prices,OUTLIERS);
	for price in prices{*price=(*price).clamp(centre-SAFE_PRICE,centre+SAFE_PRICE);}}
// A value that compares with every exact offer as `price` does.
pub fn saturate(price:i64)->i32{price.clamp(-MAX_OFFER-1,MAX_OFFER+1)as i32}
// About the `rank`th smallest magnitude among a line's profits, from a sample.
pub fn typical_profit(graph:&Graph,prices:&[i64],rank:usize)->i32{
	const PER_ROW:usize=4;
	let draw=|draw:usize|{
		let row=draw/PER_ROW;let column=(draw.wrapping_mul(0x9e37_79b9)>>12)%graph.size;
		let profit=graph.gain(row,graph.size+column)+prices[graph.size+column]-prices[row];saturate(profit.abs())};
	let mut sample:Vec<i32> =(0..PER_ROW*graph.size).map(draw).collect();
	*sample.select_nth_unstable(PER_ROW*rank.min(graph.size-1)).1}
// The side swept first keeps most of the spread in prices, so it should be the less balanced one.
pub fn guess(graph:&Graph)->Vec<i64>{
	let mut imbalances:[i64;2]=[0;2];
	for line in graph.lines(){imbalances[graph.side(line)]+=excess(graph.gains(line),0).abs();}
	let first_side=usize::from(imbalances[1]>imbalances[0]);refine(graph,vec![0;graph.lines().len()],first_side)}
// Moves the two sides in turn to their median offers, while that pays.
pub fn refine(graph:&Graph,mut prices:Vec<i64>,first_side:usize)->Vec<i64>{
	const MAX_SWEEPS:usize=40;let(size,rank)=(graph.size,graph.size.min(16));confine(&mut prices[(1-first_side)*size..][..size]);
	let mut values:Vec<i32> =Vec::new();let mut last_imbalance=0;
	for sweep in 0..MAX_SWEEPS{
		let spacing=2.0*f64::from(typical_profit(graph,&prices,rank))/rank as f64;let mut imbalance=0;let narrow=Narrow::new(&prices);
		let first=(first_side+sweep)%2*size;let side=&mut prices[first..][..size];
		for(line,price)in(first..).zip(side.iter_mut()){
			let origin=narrow.offers(graph,line,&mut values);let pivot=saturate(*price-origin);let excess=excess(&values,pivot);
			imbalance+=excess.unsigned_abs()as usize;*price=origin+i64::from(median(&values,pivot.into(),excess,spacing));}
		confine(side);let is_close=sweep>0&&imbalance<=size;let has_stalled=sweep>2&&imbalance>last_imbalance/10*9;
		if is_close||has_stalled{break;}
		last_imbalance=imbalance;}
	prices}
// How many values too many lie above `pivot` (positive) or below it (negative).
fn excess(values:&[i32],pivot:i32)->i64{
	let(mut above,mut below)=(0,0);
	for&value in values{
		above+=i32::from(value>pivot);below+=i32::from(value<pivot);}
	let half=(values.len()as i32+1)/2;i64::from((above-half).max(0)-(below-half).max(0))}
// Homes in on a median by counting. `miss` is the pivot's excess, and `spacing` a guess at the
// gap between neighbouring values.
fn median(values:&[i32],mut pivot:i64,mut miss:i64,mut spacing:f64)->i32{
	let(mut low,mut high)=(-MAX_OFFER,MAX_OFFER);
	while miss!=0&&low<high{
		if miss>0{low=high.min(pivot+1);}else{high=low.max(pivot-1);}
		pivot+=(miss as f64*spacing)as i64+miss.signum();
		if pivot<low||pivot>high{pivot=(low+high)/2;}
		let last_miss=miss;miss=excess(values,pivot as i32);let went_under_half_way=2*miss/last_miss>0;
		if went_under_half_way{spacing=(2.0*spacing+0.01).min(1e9);}}
	pivot as i32}}

mod ties{
// Moves surplus along ties by Dinic's blocking flows, in about O(N^2 / 64) a phase.
//
// Small values make too many ties to take one search at a time.
use std::mem;use super::bits::{self,Bits};use super::flow::Flow;use super::graph::Line;
// Needs a survey at the present prices.
pub fn drain(flow:&mut Flow){
	while let Some(mut layers)=layers(flow){
		for source in flow.graph.lines(){drain_line(flow,&mut layers,source);}}}
// Searches depth first, a layer a step, and strikes dead ends from their layers.
fn drain_line(flow:&mut Flow,layers:&mut[Bits],source:Line){
	let graph=flow.graph;let mut path:Vec<Line> =vec![source];
	while flow.surplus[source]>0&&!path.is_empty(){
		let line=path[path.len()-1];
		if flow.surplus[line]<0{
			flow.push_path(&path);path.truncate(1);}else if let Some(next)=graph.first_of(&layers[path.len()],line,open_ties(flow,line)){
			path.push(next);}else{
			path.pop();graph.put(&mut layers[path.len()],line,false);}}}
fn open_ties<'a>(flow:&'a Flow,line:Line)->impl Iterator<Item=u64>+'a{
	let words=flow.ties.row(line).iter().zip(flow.closed.row(line));words.map(|(ties,closed)|ties&!closed)}
// The lines at each distance from the surpluses, if a deficit is among them.
fn layers(flow:&Flow)->Option<Vec<Bits>>{
	let graph=flow.graph;let has_surplus=|line:Line|flow.surplus[line]>0;
	let mut frontier:Vec<Line> =graph.lines().filter(|&line|has_surplus(line)).collect();let mut seen=graph.set_of(has_surplus);
	let mut layers:Vec<Bits> =vec![seen.clone()];let mut reaches_deficit=false;
	while!frontier.is_empty(){
		let mut layer=Bits::new(2,graph.size);
		for line in mem::take(&mut frontier){
			reaches_deficit|=flow.surplus[line]<0;let first=graph.across(line).start;let side=graph.side(first);
			for(at,(open,seen))in open_ties(flow,line).zip(seen.row_mut(side)).enumerate(){
				for cell in bits::ones(at,open&!*seen){
					frontier.push(first+cell);layer.set(side,cell,true);}
				*seen|=open;}}
		layers.push(layer);}
	reaches_deficit.then_some(layers)}}

mod trail{
// Puts a balanced set of moves in playing order, in O(N^2).
//
// Each line saves for last a move that leads towards the end. A walk then cannot get stuck
// early, so moves are printed as they are found, and never stored.
use std::iter;use super::bits::Bits;use super::graph::{Graph,Line};
// How far a line has got through its moves.
#[derive(Clone,Default)]struct Cursor{
	// The unplayed moves of the word in hand, whose lowest bit enters `first_line`.
	word:u64,first_line:u16,next_word:u16,last_exit:Option<u16>}
// The line that each move enters.
pub fn lines<'a>(graph:&'a Graph,mut moves:Bits,end:Line)->impl Iterator<Item=Line>+'a{
	let mut cursors=save_last_exits(graph,&mut moves,end);let mut line=graph.start_row;
	iter::from_fn(move||{
		let cursor=&mut cursors[line];
		while cursor.word==0{
			if let Some(&word)=moves.row(line).get(usize::from(cursor.next_word)){
				cursor.first_line=graph.across(line).start as u16+cursor.next_word*64;cursor.word=word;cursor.next_word+=1;}else{
				cursor.first_line=cursor.last_exit.take()?;cursor.word=1;}}
		line=usize::from(cursor.first_line)+cursor.word.trailing_zeros()as usize;cursor.word&=cursor.word-1;Some(line)})}
// Takes out of `moves` a tree of them that leads to `end`.
fn save_last_exits(graph:&Graph,moves:&mut Bits,end:Line)->Vec<Cursor>{
	let mut cursors:Vec<Cursor> =vec![Cursor::default();graph.lines().len()];let mut tree=graph.set_of(|line|line==end);let mut has_grown=true;
	while has_grown{
		has_grown=false;
		for(line,cursor)in cursors.iter_mut().enumerate(){
			if line==end||cursor.last_exit.is_some(){continue;}
			if let Some(to)=graph.first_of(&tree,line,moves.row(line).iter().copied()){
				moves.set(line,graph.index(to),false);graph.put(&mut tree,line,true);cursor.last_exit=Some(to as u16);has_grown=true;}}}
	cursors}}}
