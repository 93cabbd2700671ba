//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::run(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::note(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,Digits};use crate::checkers::{KING,OPPONENT}
;use crate::grid::Grid;use crate::maxit;use crate::text::{Lines,TextLine,is_separator};const MAXIT_SIZES:RangeInclusive<usize> =1..=maxit::MAX_SIZE;
const CHECKERS_SIZES:RangeInclusive<usize> =4..=5000;pub enum Board{Maxit(Grid<i32>),Checkers(Grid<u8>)}pub fn read(lines:&mut Lines)->Result<Board,String>{
let v=Rows::find(lines)?;let missing=|what:&str|Err(format!("the board has no {what}"));if is_maxit(&v.line.text){let mut ay=false;
let y=v.read(MAXIT_SIZES,|line,j|{cells::read_numbers(line,j,&mut ay)})?;if!ay{return missing("start cell (0)");}return Ok(Board::Maxit(y));
}match v.read(CHECKERS_SIZES,cells::read_squares)?{board if!board.cells.contains(&KING)=>missing("king (K)"),board if!board.cells.contains(&OPPONENT)=>missing("opponent (o)"),board=>Ok(Board::Checkers(board))}
}fn is_title(line:&TextLine)->bool{let fp=|&a:&u8|a.is_ascii_alphabetic()&&cells::square(a).is_none();match line.text[line.skip(0)]{
b'#'=>true,b'+'|b'-'|b':'|b'@'|b'0'..=b'9'=>false,_=>line.text.iter().any(fp)}}fn is_maxit(row:&[u8])->bool{const VOTERS:usize=64;
let gm=row.iter().filter(|&&a|!is_separator(a)).take(VOTERS);let gn=gm.map(|&a|match a{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::square(a).is_some())}
);gn.sum::<i32>()>=0}struct Rows<'a>{size:Option<usize>,cz:String,line:TextLine,next:Option<TextLine>,z:&'a mut Lines}impl<'a>Rows<'a>{
fn find(z:&'a mut Lines)->Result<Rows<'a>,String>{let mut line=z.read()?.ok_or("the input is empty")?;while is_title(&line){
line=z.read()?.ok_or("the input holds no board")?;}let c=line.skip(0);let Digits{d,e}=cells::digits(&line.text[c..]);let end=c+e;
let cz=line.error(c,"");let mut size=Some(d.min(u32::MAX.into())as usize);let mut next=z.read()?;if end==line.text.len(){
line=next.ok_or_else(||line.error(end,"the input ends after the size"))?;next=z.read()?;}else if e>0&&is_separator(line.text[end])&&next.is_none(){
line.text[..end].fill(b' ');}else{size=None;}Ok(Rows{size,cz,line,next,z})}fn read<Cell>(mut self,ao:RangeInclusive<usize>,mut read_row:impl FnMut(&TextLine,&mut Vec<Cell>)->Result<(),String>,)->Result<Grid<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.check_size(size,&ao)?;cells.reserve(size*size);}read_row(&self.line,&mut cells)?;
let size=self.size.unwrap_or(cells.len());self.check_size(size,&ao)?;let fq=cells.len()==size*size||(cells.len()>size&&self.next.is_none());
let width=if fq{size*size}else{size};self.check_width(width,cells.len())?;while cells.len()<size*size{let dk=cells.len();
self.line=match self.next{Some(next)=>next,None=>{let cause=format!("the board ends after row {} of {size}",dk/size);return Err(self.line.error(self.line.text.len(),&cause));
}};read_row(&self.line,&mut cells)?;self.next=self.z.read()?;self.check_width(width,cells.len()-dk)?;}match self.next{Some(dm)=>Err(dm.error(dm.skip(0),"data after the board")),None=>Ok(Grid{
size,cells})}}fn check_size(&self,size:usize,ao:&RangeInclusive<usize>)->Result<(),String>{if ao.contains(&size){return Ok(());
}let(place,least,most)=(&self.cz,ao.start(),ao.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn check_width(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.line.error(self.line.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{DARK,KING,LIGHT,OPPONENT}
;use crate::maxit::MAX_VALUE;use crate::text::{TextLine,is_separator};pub struct Digits{pub d:u64,pub e:usize}pub fn digits(text:&[u8])->Digits{
let e=text.iter().take_while(|a|a.is_ascii_digit()).count();let er=|d:u64,a:&u8|d.min(MAX_VALUE.into())*10+u64::from(a-b'0');
let d=text[..e].iter().fold(0,er);Digits{d,e}}pub fn read_numbers(line:&TextLine,cells:&mut Vec<i32>,ay:&mut bool,)->Result<(),String>{
let text=&line.text[..];let mut k=0;while k<text.len(){while let Some(run)=one_digit_run(&text[k..]){let d=|g:&[u8]|sign(g[0])*i32::from(g[1]-b'0');
cells.extend(run.chunks_exact(3).map(d));k+=run.len();}cells.extend(iter::from_fn(||short_number(text,&mut k)));let c=line.skip(k);
let(d,end)=any_number(line,c)?;if d==0&&*ay{return Err(line.error(c,"a second start cell: only one cell may be 0"));}*ay|=d==0;
cells.push(d);k=end+1;}Ok(())}fn any_number(line:&TextLine,c:usize)->Result<(i32,usize),String>{let text=&line.text[..];let dh=c+usize::from(b"+-".contains(&text[c]));
let Digits{d,e}=digits(&text[dh..]);let end=dh+e;if text[c..].starts_with(b"::")||text[c..].starts_with(b"@@"){let cause="solve takes full fields only; `check --trace` analyses positions";
Err(line.error(c,cause))}else if end<text.len()&&!is_separator(text[end]){Err(line.stray(end))}else if e==0{Err(line.stray(c))}
else if d>MAX_VALUE.into(){Err(line.error(c,&format!("the value is past the limit of {MAX_VALUE}"),))}else{Ok((d as i32*if text[c]==b'-'{
-1}else{1},end))}}fn one_digit_run(text:&[u8])->Option<&[u8]>{const LEAST:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const MOST:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let run=text.get(..LEAST.len())?;let is_bad=|at:usize|(run[at]<LEAST[at])|(run[at]>MOST[at])|(run[at]==b',');
let eq=(0..LEAST.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(eq==0).then_some(run)}fn sign(a:u8)->i32{i32::from(b',')-i32::from(a)}
fn short_number(text:&[u8],k:&mut usize)->Option<i32>{const EACH_BYTE:u64=0x0101_0101_0101_0101;let mut p=[0;8];p.copy_from_slice(text.get(*k+1..*k+9)?);
let(sign,word)=(sign(text[*k]),u64::from_le_bytes(p));let cl=(!word&(EACH_BYTE<<4)).trailing_zeros()/8*8;let bq=(word^(EACH_BYTE*u64::from(b'0'))).checked_shl(64-cl)?;
let ek=(bq.wrapping_add(EACH_BYTE*6)|bq)&(EACH_BYTE*0xf0);let gc=word.wrapping_shr(cl)as u8;if ek!=0||gc!=b' '||sign*sign!=1||bq==0{
return None;}let bt=(bq.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;let ff=(bt.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;
let fz=ff.wrapping_mul((10_000<<32)|1)>>32;*k+=cl as usize/8+2;Some(sign*fz as i32)}pub fn square(a:u8)->Option<u8>{let mut db=[LIGHT,DARK,KING,OPPONENT].iter().copied();
db.find(|square|square.eq_ignore_ascii_case(&a))}pub fn read_squares(line:&TextLine,cells:&mut Vec<u8>)->Result<(),String>{
let is_exact=|a:u8|(a==LIGHT)|(a==DARK)|(a==KING)|(a==OPPONENT);if line.text.iter().fold(1,|all,&a|all&u8::from(is_exact(a)))==1{
cells.extend_from_slice(&line.text);return Ok(());}for(k,&a)in line.text.iter().enumerate(){if!is_separator(a){cells.push(square(a).ok_or_else(||line.stray(k))?);
}}Ok(())}}mod checkers{use crate::grid::Grid;pub const LIGHT:u8=b'-';pub const DARK:u8=b'+';pub const KING:u8=b'K';pub const OPPONENT:u8=b'o';
const JUMPS:[[i16;2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct Square{
pub row:u16,pub column:u16}impl Square{pub fn at(row:usize,column:usize)->Square{Square{row:row as u16+1,column:column as u16+1}
}fn after(self,[ew,bw]:[i16;2])->Square{Square{row:(self.row as i16+ew)as u16,column:(self.column as i16+bw)as u16}}fn slot(self,size:usize)->usize{
usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}}pub fn smallest_win(board:&Grid<u8>)->Option<Vec<Square>>{
let mut v=board.cells.chunks(board.size).enumerate();let(row,cells)=v.find(|(_,cells)|cells.contains(&OPPONENT))?;let column=cells.iter().position(|&g|g==OPPONENT)?;
let br=count_opponents(&board.cells);let mut dt:Vec<Lattice> =[row+column,row+column+2].iter().filter_map(|sum|Lattice::new(board,(row+1)%2,sum%4,br)).collect();
dt.sort_by_key(|fv|fv.ae);dt.into_iter().find_map(Lattice::walk)}fn count_opponents(cells:&[u8])->usize{let count=|et:&[u8]|->u8{
et.iter().map(|&g|u8::from(g==OPPONENT)).sum()};cells.chunks(128).map(count).map(usize::from).sum()}struct Lattice{size:usize,ae:Square,cm:usize,w:Vec<u8>}
impl Lattice{fn new(board:&Grid<u8>,ge:usize,sum:usize,br:usize)->Option<Lattice>{let size=board.size;let gd=vec![LIGHT;size];
let ev=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&gd);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&OPPONENT));
let mut w:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut ae:Option<Square> =None;let(mut dl,mut dz)=(0,0);for row in(ge..size).step_by(2){
let[aq,cells,au]=[row.wrapping_sub(1),row,row+1].map(ev);let fc=(sum+4-row%4)%4;for column in(fc..size).step_by(4){let(dw,bw)=(column.wrapping_sub(1),column+1);
let dj=[opponent(aq,dw),opponent(aq,bw),opponent(au,dw),opponent(au,bw),];let square=Square::at(row,column);w[square.slot(size)]=dj.iter().rfold(0,|bits,cg|2*bits+cg);
let ck=usize::from(dj.iter().sum::<u8>());dl+=ck;if(ck==0)|(cells[column]==DARK){dz+=ck%2;}else if cells[column]==KING&&ae.is_none(){
ae=Some(square);}else{return None;}}if dz>1{return None;}}(dl==2*br).then_some(Lattice{size,ae:ae?,cm:br,w})}fn walk(mut self)->Option<Vec<Square>>{
let mut chain:Vec<Square> =vec![self.ae;self.cm+1];let(mut ab,mut ct)=(0,self.cm);let mut ad=self.ae;while ab<ct{let w=&mut self.w[ad.slot(self.size)];
if*w==0{chain[ct]=ad;ct-=1;ab=ab.checked_sub(1)?;ad=chain[ab];}else{let cs=w.trailing_zeros()as usize;*w^=1<<cs;ad=ad.after(JUMPS[cs]);
let eh=1<<(3-cs);debug_assert!(self.w[ad.slot(self.size)]&eh!=0);self.w[ad.slot(self.size)]^=eh;ab+=1;chain[ab]=ad;}}Some(chain)}
}}mod cli{use std::env;use std::ffi::{OsStr,OsString};use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{
self,Board};use crate::grid::Grid;use crate::{checkers,colours,maxit,output,text};const HELP:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const MAX_SECONDS:f64=1e9;struct Options{t:Option<OsString>,r:bool,af:bool,ca:Duration}impl Options{fn parse(mut di:impl Iterator<Item=OsString>)->Result<Options,String>{
let mut q=Options{t:None,r:false,af:false,ca:maxit::DEFAULT_TIME_LIMIT};while let Some(ar)=di.next(){let word=ar.to_string_lossy();
let fl=word=="-"||!word.starts_with('-');match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>q.r=true,("--verbose","")=>q.af=true,("--time-limit","")=>{
q.ca=seconds(&di.next().unwrap_or_default())?;}("--time-limit",d)=>q.ca=seconds(d.as_ref())?,_ if fl&&q.t.is_none()=>q.t=Some(ar),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(q)}}fn seconds(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(seconds)if(0.0..=MAX_SECONDS).contains(&seconds)=>{
Ok(Duration::from_secs_f64(seconds))}_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn run()->Result<(),String>{
if env::args_os().any(|ar|ar=="--help"||ar=="-h"){let _=io::stdout().write_all(HELP.as_bytes());return Ok(());}let q=Options::parse(env::args_os().skip(1))?;
let ah=Instant::now()+q.ca;let t=q.t.as_deref().filter(|&name|name!="-");let mut lines=text::open(t,q.r)?;let board=board::read(&mut lines)?;
let ez=io::stdout().write_all(&lines.into_echo());let ep=ez.and_then(|()|match board{Board::Maxit(y)=>answer_maxit(&y,q.af,ah),Board::Checkers(board)=>answer_checkers(&board,q.af)}
);match ep{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn note(message:&str){
let _=writeln!(io::stderr(),"solve: {message}");}fn answer_maxit(y:&Grid<i32>,af:bool,ah:Instant)->io::Result<()>{let graph=maxit::Graph::new(y);
let da=maxit::solve(&graph,ah);if af||da.ax>0{note(&da.status(&graph));}output::moves(da.lines(&graph),y.size)}fn answer_checkers(board:&Grid<u8>,af:bool)->io::Result<()>{
if let Some(checkers::Square{row,column})=colours::first_off_colour(board){note(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let ei=checkers::smallest_win(board);if af{match&ei{Some(chain)=>note(&format!("jumps: {}",chain.len()-1)),None=>note("proved impossible")}
}match ei{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}}}mod colours{use crate::checkers::{
DARK,LIGHT,Square};use crate::grid::Grid;pub fn first_off_colour(board:&Grid<u8>)->Option<Square>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&g|g==LIGHT||g==DARK)?;let fx=(empty/size+empty%size+usize::from(cells[empty]==DARK))%2;
let gi:Vec<bool> =(0..=size).map(|at|at%2==fx).collect();for(row,cells)in cells.chunks(size).enumerate(){let fa=cells.iter().zip(&gi[row%2..]);
let mut dp=fa.map(|(&g,&fm)|(g==LIGHT)!=fm);if dp.clone().fold(0,|any,co|any|u8::from(co))==1{let column=dp.position(|co|co)?;
return Some(Square::at(row,column));}}None}}mod grid{pub struct Grid<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod maxit{
use std::time::{Duration,Instant};use self::bits::Bits;use self::flow::Flow;pub use self::graph::Graph;use self::graph::Line;
use self::paths::Search;pub const MAX_SIZE:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;pub const DEFAULT_TIME_LIMIT:Duration=Duration::from_secs(2);
#[derive(Default)]pub struct Solution{moves:Bits,end:Line,pub ax:i64}impl Solution{fn score(&self,graph:&Graph)->i64{let eo=|from:Line|->i64{
let gj=graph.across(from).filter(|&to|self.moves.get(from,graph.index(to)));gj.map(|to|graph.gain(from,to)).sum()};graph.lines().map(eo).sum()}
pub fn status(&self,graph:&Graph)->String{let score=self.score(graph);let proof=match self.ax{0=>"proved optimal",_=>"not proved within --time-limit"}
;format!("score {score}, bound {}, {proof}",score+self.ax)}pub fn lines<'a>(self,graph:&'a Graph)->impl Iterator<Item=Line>+'a{
trail::lines(graph,self.moves,self.end)}}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Ending{n:i64,line:Line}pub fn solve(graph:&Graph,ah:Instant)->Solution{
let mut h=Search::new(graph);let fd=[graph.bf,graph.by][graph.size%2];let mut flow=balance::best_flow(graph,&mut h,fd);let mut endings=endings(&flow,&mut h);
let mut bc=Solver{h,ah,bi:Solution::default(),ag:None};while let Some(av)=endings.pop(){if Some(av.n)<=bc.ag{continue;}flow.move_end(av.line);
if let(Err(OutOfTime),Some(score))=(bc.branch(&mut flow),bc.ag){let eu=endings.iter().map(|bs|bs.n);bc.bi.ax=eu.fold(av.n.max(score),i64::max)-score;
break;}}bc.bi}fn endings(flow:&Flow,h:&mut Search)->Vec<Ending>{let graph=flow.graph;if flow.end==graph.bf{return vec![Ending{
n:flow.n,line:flow.end}];}let cf=flow.n+flow.b[flow.end];let mut endings:Vec<Ending> =Vec::new();for(line,distance)in h.distances(flow,flow.end){
if line!=graph.bf{let n=cf-flow.b[line]-distance;endings.push(Ending{n,line});}}endings.sort_unstable();let fk=|av:&Ending|flow.unused(av.line).count()<2;
if let Some(ey)=endings.iter().rposition(fk){endings[ey..].rotate_left(1);}endings}struct OutOfTime;struct Solver{h:Search,ah:Instant,bi:Solution,ag:Option<i64>}
impl Solver{fn branch(&mut self,flow:&mut Flow)->Result<(),OutOfTime>{if self.ag.is_some()&&Instant::now()>=self.ah{return Err(OutOfTime);
}else if!balance::repair(flow,&mut self.h,self.ag){return Ok(());}let end=flow.end;if let Some(bs)=flow.unused(end).next(){
for(from,to)in[(end,bs),(bs,end)]{if Some(flow.n)>self.ag{let mut ec=flow.clone();ec.pin(from,to);self.branch(&mut ec)?;}
}}else{self.ag=Some(flow.n);self.bi=Solution{moves:flow.moves(),end,ax:0};}Ok(())}}mod balance{use super::flow::Flow;use super::graph::{
Graph,Line};use super::paths::Search;use super::ties;const MAX_LEAPS:usize=99;pub fn best_flow<'a>(graph:&'a Graph,h:&mut Search,end:Line)->Flow<'a>{
let mut flow=Flow::new(graph,end,&vec![0;graph.lines().len()]);ties::drain(&mut flow);let mut bm=flow.b.clone();let mut dv=0;
while send_single_paths(&mut flow,h,None)==Progress::Dear{tie_all_paths(&mut flow,h);let am:i32=flow.f.iter().map(|f|f.abs()).sum();
if dv<MAX_LEAPS&&am as usize>graph.lines().len(){let fw=leap(&flow,&bm);bm=flow.b;flow=fw;dv+=1;}else{flow.survey(|_,_,_|());
}ties::drain(&mut flow);}flow}pub fn repair(flow:&mut Flow,h:&mut Search,cb:Option<i64>)->bool{loop{match send_single_paths(flow,h,cb){
Progress::Balanced=>return Some(flow.n)>cb,Progress::Stuck=>return false,Progress::Dear=>{tie_all_paths(flow,h);flow.survey(|_,_,_|());
ties::drain(flow);}}}}#[derive(PartialEq)]enum Progress{Balanced,Dear,Stuck}fn send_single_paths(flow:&mut Flow,h:&mut Search,cb:Option<i64>)->Progress{
let lines=flow.graph.lines().len();let en=flow.graph.size.pow(2)/4+10_000;let mut de=0;while let Some(i)=(de..lines).chain(0..de).find(|&line|flow.f[line]>0){
if h.aw>en{h.aw=0;return Progress::Dear;}let ga=cb.map(|score|flow.n-score);match h.path(flow,i,ga){Some(path)=>flow.push_path(&path),None=>return Progress::Stuck}
de=i+1;}Progress::Balanced}fn tie_all_paths(flow:&mut Flow,h:&mut Search){let bd:Vec<Line> =flow.graph.lines().filter(|&line|flow.f[line]>0).collect();
h.tie_all(flow,&bd);h.aw=0;}fn leap<'a>(flow:&Flow<'a>,bm:&[i64])->Flow<'a>{let gh=flow.b.iter().zip(bm);let em:Vec<i64> =gh.map(|(now,ex)|2*now-ex).collect();
Flow::new(flow.graph,flow.end,&em)}}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct Bits{aa:usize,x:Vec<u64>}
impl Bits{pub fn new(v:usize,cj:usize)->Bits{let aa=(cj-1)/64+1;let x=vec![0;v*aa];Bits{aa,x}}pub fn row(&self,row:usize)->&[u64]{
&self.x[row*self.aa..][..self.aa]}pub fn row_mut(&mut self,row:usize)->&mut[u64]{&mut self.x[row*self.aa..][..self.aa]}pub fn get(&self,row:usize,column:usize)->bool{
(self.x[row*self.aa+column/64]>>(column%64))&1==1}pub fn set(&mut self,row:usize,column:usize,d:bool){let word=&mut self.x[row*self.aa+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(d)<<(column%64));}pub fn mark(&mut self,row:usize,j:&[i32],test:impl Fn(i32)->bool){
let bits:[u32;32]=array::from_fn(|index|1<<index);let half=|j:&[i32]|{let el=|all:u32,(&d,&cg):(&i32,&u32)|all|if test(d){
cg}else{0};u64::from(j.iter().zip(&bits).fold(0,el))};for(word,j)in self.row_mut(row).iter_mut().zip(j.chunks(64)){*word=match j.len(){
64=>half(&j[..32])|(half(&j[32..])<<32),_=>half(j)|(half(j.get(32..).unwrap_or(&[]))<<32)};}}}pub fn ones(index:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=index*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{
use super::bits::{self,Bits};use super::graph::{Graph,Line};use super::prices;const NEAR_CELLS:usize=16;#[derive(Clone,Copy)]pub struct NearMove{
pub to:u32,pub gain:i32}#[derive(Clone)]pub struct Flow<'a>{pub graph:&'a Graph<'a>,pub end:Line,pub l:Bits,ce:Vec<(Line,Line)>,pub f:Vec<i32>,pub b:Vec<i64>,pub n:i64,pub ties:Bits,pub o:Vec<Vec<NearMove>>,pub bo:Vec<i64>}
impl<'a>Flow<'a>{pub fn new(graph:&'a Graph,end:Line,prices:&[i64])->Flow<'a>{let(size,lines)=(graph.size,graph.lines().len());
let guess=prices::guess(graph,prices);let mut flow=Flow{graph,end,l:Bits::new(lines,size),ce:Vec::new(),f:vec![0;lines],b:guess.iter().map(|&b|b.into()).collect(),n:0,ties:Bits::new(lines,size),o:vec![Vec::new();
lines],bo:vec![0;lines]};let mut dq=Bits::new(1,size);flow.survey(|flow,line,offers|{flow.l.mark(line,offers,|al|al>guess[line]);
dq.mark(0,graph.gains(line),|gain|gain>0);flow.f[line]=size as i32;for(at,l)in flow.l.row_mut(line).iter_mut().enumerate(){
*l|=flow.ties.row(line)[at]&dq.row(0)[at];flow.f[line]-=2*l.count_ones()as i32;}});let(row,column)=(graph.by,graph.bf);for(from,to)in[(row,column),(column,row)]{
flow.f[from]+=if flow.is_closed(from,to){1}else{-1};flow.bar(from,to);}flow.f[row]+=1;flow.f[end]-=1;flow}pub fn survey(&mut self,mut visit:impl FnMut(&mut Self,Line,&[i32])){
let graph=self.graph;let df:Vec<i32> =self.b.iter().map(|&b|b as i32).collect();let is_exact=self.b.iter().all(|b|b.abs()<=prices::SAFE_PRICE);
let cd=prices::typical_profit(graph,&df,NEAR_CELLS);let mut offers:Vec<i32> =Vec::new();let mut o=Bits::new(1,graph.size);
for(line,&b)in df.iter().enumerate(){prices::offers(graph,&df,line,&mut offers);self.ties.mark(line,&offers,|al|(al==b)&is_exact);
self.bo[line]=self.b[line]-i64::from(cd);if cd>0{let(fy,width)=(b.wrapping_sub(cd-1),2*cd as u32-1);o.mark(0,&offers,|al|{
(al.wrapping_sub(fy)as u32)<width});self.list_near(line,o.row(0));}visit(self,line,&offers);}}fn list_near(&mut self,line:Line,cells:&[u64]){
let(gains,c)=(self.graph.gains(line),self.graph.across(line).start);self.o[line]=Vec::with_capacity(NEAR_CELLS*3/2);for(at,&word)in cells.iter().enumerate(){
self.o[line].extend(bits::ones(at,word).map(|g|NearMove{to:(c+g)as u32,gain:gains[g]}));}}pub fn is_closed(&self,from:Line,to:Line)->bool{
self.l.get(from,self.graph.index(to))}pub fn unused(&self,line:Line)->impl Iterator<Item=Line>+'_{let fr=move|&to:&Line|!self.is_closed(line,to)&&!self.is_closed(to,line);
self.graph.across(line).filter(fr)}pub fn moves(&self)->Bits{let mut moves=self.l.clone();for&(from,to)in&self.ce{moves.set(from,self.graph.index(to),false);
}moves}fn profit(&self,from:Line,to:Line)->i64{self.graph.gain(from,to)+self.b[to]-self.b[from]}fn bar(&mut self,from:Line,to:Line){
self.l.set(from,self.graph.index(to),true);self.ce.push((from,to));}fn reopen(&mut self,from:Line,to:Line){self.l.set(from,self.graph.index(to),false);
let(gain,to)=(self.graph.gain(from,to)as i32,to as u32);let o=&mut self.o[from];if self.b[from]>self.bo[from]&&o.iter().all(|o|o.to!=to){
o.push(NearMove{to,gain});}}fn push(&mut self,from:Line,to:Line){debug_assert!(!self.is_closed(from,to)&&self.profit(from,to)==0);
if self.is_closed(to,from){self.reopen(to,from);}else{self.l.set(from,self.graph.index(to),true);}self.f[from]-=1;self.f[to]+=1;
}pub fn push_path(&mut self,path:&[Line]){let fe=self.f[path[0]]>1&&self.f[path[path.len()-1]]< -1&&path.windows(2).all(|bg|self.is_closed(bg[1],bg[0]));
for _ in 0..1+usize::from(fe){for bg in path.windows(2){self.push(bg[0],bg[1]);}}}pub fn pin(&mut self,from:Line,to:Line){
self.push(from,to);self.bar(to,from);}pub fn move_end(&mut self,to:Line){self.f[self.end]+=1;self.f[to]-=1;self.n+=self.b[self.end]-self.b[to];
self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{self,Bits};use crate::grid::Grid;pub type Line=usize;
pub struct Graph<'a>{pub size:usize,pub by:Line,pub bf:Line,ee:&'a[i32],bj:Vec<i32>}impl Graph<'_>{pub fn new(y:&Grid<i32>)->Graph<'_>{
const BAND:usize=8;let(size,cells)=(y.size,&y.cells);let mut bj:Vec<i32> =vec![0;size*size+BAND];for ab in(0..size).step_by(BAND).rev(){
let v:[&[i32];BAND]=array::from_fn(|row|&cells[(ab+row)%size*size..][..size]);for column in 0..size{let gains:[i32;BAND]=array::from_fn(|row|-v[row][column]);
bj[column*size+ab..][..BAND].copy_from_slice(&gains);}}let start=cells.iter().position(|&d|d==0).unwrap_or(0);Graph{size,by:start/size,bf:size+start%size,ee:cells,bj}
}pub fn lines(&self)->Range<Line>{0..2*self.size}pub fn gains(&self,line:Line)->&[i32]{let side=[self.ee,&self.bj][self.side(line)];
&side[self.index(line)*self.size..][..self.size]}pub fn gain(&self,from:Line,to:Line)->i64{self.gains(from)[self.index(to)].into()}
pub fn side(&self,line:Line)->usize{usize::from(line>=self.size)}pub fn index(&self,line:Line)->usize{line-self.side(line)*self.size}
pub fn across(&self,line:Line)->Range<Line>{let c=(1-self.side(line))*self.size;c..c+self.size}pub fn set_of(&self,test:impl Fn(Line)->bool)->Bits{
let mut set=Bits::new(2,self.size);for line in self.lines(){self.put(&mut set,line,test(line));}set}pub fn put(&self,set:&mut Bits,line:Line,fo:bool){
set.set(self.side(line),self.index(line),fo);}pub fn first_of(&self,set:&Bits,line:Line,cells:impl Iterator<Item=u64>,)->Option<Line>{
let mut x=cells.zip(set.row(1-self.side(line))).enumerate();let g=x.find_map(|(at,(cells,set))|bits::ones(at,cells&set).next())?;
Some(self.across(line).start+g)}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::MAX_SIZE;
use super::bits::{self,Bits};use super::flow::Flow;use super::graph::{Graph,Line};const UNREACHED:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Event(i64);
impl Event{const FAR_FLAG:i64=(2*MAX_SIZE).next_power_of_two()as i64;const DISTANCE_SHIFT:u32=Event::FAR_FLAG.trailing_zeros()+1;
fn settle(distance:i64,line:Line)->Event{Event((distance<<Event::DISTANCE_SHIFT)|line as i64)}fn scan_far(distance:i64,line:Line)->Event{
Event(Event::settle(distance,line).0|Event::FAR_FLAG)}fn distance(self)->i64{self.0>>Event::DISTANCE_SHIFT}fn is_far(self)->bool{
self.0&Event::FAR_FLAG!=0}fn line(self)->Line{(self.0%Event::FAR_FLAG)as Line}}#[derive(Default)]pub struct Search{distance:Vec<i64>,cx:Vec<Line>,an:Vec<Line>,cc:Bits,bn:BinaryHeap<Reverse<Event>>,s:i64,aj:i64,bz:bool,dd:Option<Line>,pub aw:usize}
impl Search{pub fn new(graph:&Graph)->Search{Search{distance:vec![UNREACHED;graph.lines().len()],cx:vec![0;graph.lines().len()],cc:graph.set_of(|_|true),..Search::default()}
}pub fn path(&mut self,flow:&mut Flow,i:Line,cu:Option<i64>)->Option<Vec<Line>>{self.bz=true;self.run(flow,&[i],cu.unwrap_or(UNREACHED));
let es=|&line:&Line|(line!=i).then_some(self.cx[line]);let mut path:Vec<Line> =iter::successors(Some(self.dd?),es).collect();
path.reverse();self.reprice(flow,self.aj);Some(path)}pub fn tie_all(&mut self,flow:&mut Flow,bd:&[Line]){self.bz=false;self.run(flow,bd,UNREACHED);
let fb=self.an.last().map_or(0,|&line|self.distance[line]);self.reprice(flow,fb);}pub fn distances(&mut self,flow:&Flow,i:Line)->Vec<(Line,i64)>{
self.bz=false;self.run(flow,&[i],UNREACHED);self.an.iter().map(|&line|(line,self.distance[line])).collect()}fn reprice(&self,flow:&mut Flow,e:i64){
for&line in&self.an{let cn=e-self.distance[line];debug_assert!(cn>=0);flow.b[line]-=cn;flow.n-=cn*i64::from(flow.f[line]);
}}fn run(&mut self,flow:&Flow,bd:&[Line],cu:i64){self.distance.fill(UNREACHED);for line in self.an.drain(..){flow.graph.put(&mut self.cc,line,true);
}self.bn.clear();self.s=0;self.aj=cu;self.dd=None;for&i in bd{self.improve(flow,i,i,0);}let mut ef=0;while self.s<self.aj{
if let Some(&line)=self.an.get(ef){ef+=1;self.scan_near(flow,line);continue;}let ac=match self.bn.pop(){Some(Reverse(ac))if ac.distance()<self.aj=>ac,_=>return}
;self.s=ac.distance();if ac.is_far(){self.scan_far(flow,ac.line());}else if self.s==self.distance[ac.line()]{self.settle(flow.graph,ac.line());
}}}fn scan_near(&mut self,flow:&Flow,line:Line){let(s,b)=(self.s,flow.b[line]);for o in&flow.o[line]{let to=o.to as Line;
let dy=b-flow.b[to]-i64::from(o.gain);let cy=self.distance[to].min(self.aj)-s;if(dy as u64)<cy.max(0)as u64&&!flow.is_closed(line,to){
self.improve(flow,line,to,s+dy);}}let dn=s+b-flow.bo[line];if dn<=s{self.scan_far(flow,line);}else{self.bn.push(Reverse(Event::scan_far(dn,line)));
}}fn scan_far(&mut self,flow:&Flow,line:Line){let(gains,c)=(flow.graph.gains(line),flow.graph.across(line).start);let cf=self.distance[line]+flow.b[line];
for(at,l)in flow.l.row(line).iter().enumerate(){self.aw+=2;for g in bits::ones(at,self.cc.row(flow.graph.side(c))[at]&!l){
self.aw+=1;let to=c+g;let distance=cf-flow.b[to]-i64::from(gains[g]);if distance<self.distance[to].min(self.aj){self.improve(flow,line,to,distance);
}}}}fn improve(&mut self,flow:&Flow,from:Line,to:Line,distance:i64){debug_assert!(distance>=self.s);self.distance[to]=distance;
self.cx[to]=from;if self.bz&&flow.f[to]<0{self.dd=Some(to);self.aj=distance;}else if distance==self.s{self.settle(flow.graph,to);
}else{self.bn.push(Reverse(Event::settle(distance,to)));}}fn settle(&mut self,graph:&Graph,line:Line){graph.put(&mut self.cc,line,false);
self.an.push(line);}}}mod prices{use super::graph::{Graph,Line};pub const SAFE_PRICE:i64=1_100_000_000;pub fn offers(graph:&Graph,prices:&[i32],line:Line,offers:&mut Vec<i32>){
let moves=graph.gains(line).iter().zip(&prices[graph.across(line)]);offers.clear();offers.extend(moves.map(|(gain,&b)|gain.wrapping_add(b)));
}pub fn typical_profit(graph:&Graph,prices:&[i32],bu:usize)->i32{const PER_ROW:usize=4;const CAP:u32=1<<29;let bl=|bl:usize|{
let row=bl/PER_ROW;let column=(bl.wrapping_mul(0x9e37_79b9)>>12)%graph.size;let al=graph.gains(row)[column].wrapping_add(prices[graph.size+column]);
al.abs_diff(prices[row]).min(CAP)as i32};let mut gf:Vec<i32> =(0..PER_ROW*graph.size).map(bl).collect();*gf.select_nth_unstable(PER_ROW*bu.min(graph.size-1)).1}
pub fn guess(graph:&Graph,from:&[i64])->Vec<i32>{const MAX_SWEEPS:usize=40;let(size,bu)=(graph.size,graph.size.min(16));let gb=|&b:&i64|b.clamp(-SAFE_PRICE,SAFE_PRICE)as i32;
let mut prices:Vec<i32> =from.iter().map(gb).collect();let mut j:Vec<i32> =Vec::new();let mut ds=0;for dc in 0..MAX_SWEEPS{
let be=2.0*f64::from(typical_profit(graph,&prices,bu))/bu as f64;let mut am=0;for line in graph.lines().skip(dc%2*size).take(size){
offers(graph,&prices,line,&mut j);let excess=excess(&j,prices[line]);am+=excess.unsigned_abs()as usize;prices[line]=median(&j,prices[line].into(),excess,be);
}let fj=dc>0&&am<=size;let fi=dc>2&&am>ds/10*9;if fj||fi{break;}ds=am;}prices}fn excess(j:&[i32],u:i32)->i64{let(mut aq,mut au)=(0,0);
for&d in j{aq+=i32::from(d>u);au+=i32::from(d<u);}let half=(j.len()as i32+1)/2;i64::from((aq-half).max(0)-(au-half).max(0))}
fn median(j:&[i32],mut u:i64,mut ak:i64,mut be:f64)->i32{let(mut ba,mut az)=(-SAFE_PRICE,SAFE_PRICE);while ak!=0&&ba<az{if ak>0{
ba=az.min(u+1);}else{az=ba.max(u-1);}u+=(ak as f64*be)as i64+ak.signum();if u<ba||u>az{u=(ba+az)/2;}let fu=ak;ak=excess(j,u as i32);
let gp=2*ak/fu>0;if gp{be=(2.0*be+0.01).min(1e9);}}u as i32}}mod ties{use std::mem;use super::bits::{self,Bits};use super::flow::Flow;
use super::graph::Line;pub fn drain(flow:&mut Flow){while let Some(mut layers)=layers(flow){for i in flow.graph.lines(){drain_line(flow,&mut layers,i);
}}}fn drain_line(flow:&mut Flow,layers:&mut[Bits],i:Line){let graph=flow.graph;let mut path:Vec<Line> =vec![i];while flow.f[i]>0&&!path.is_empty(){
let line=path[path.len()-1];if flow.f[line]<0{flow.push_path(&path);path.truncate(1);}else if let Some(next)=graph.first_of(&layers[path.len()],line,open_ties(flow,line)){
path.push(next);}else{path.pop();graph.put(&mut layers[path.len()],line,false);}}}fn open_ties<'a>(flow:&'a Flow,line:Line)->impl Iterator<Item=u64>+'a{
let x=flow.ties.row(line).iter().zip(flow.l.row(line));x.map(|(ties,l)|ties&!l)}fn layers(flow:&Flow)->Option<Vec<Bits>>{
let graph=flow.graph;let has_surplus=|line:Line|flow.f[line]>0;let mut cq:Vec<Line> =graph.lines().filter(|&line|has_surplus(line)).collect();
let mut bb=graph.set_of(has_surplus);let mut layers:Vec<Bits> =vec![bb.clone()];let mut ed=false;while!cq.is_empty(){let mut du=Bits::new(2,graph.size);
for line in mem::take(&mut cq){ed|=flow.f[line]<0;let c=graph.across(line).start;let side=graph.side(c);for(at,(open,bb))in open_ties(flow,line).zip(bb.row_mut(side)).enumerate(){
for g in bits::ones(at,open&!*bb){cq.push(c+g);du.set(side,g,true);}*bb|=open;}}layers.push(du);}ed.then_some(layers)}}mod trail{
use std::iter;use super::bits::Bits;use super::graph::{Graph,Line};#[derive(Clone,Default)]struct Cursor{word:u64,cp:u16,cw:u16,bp:Option<u16>}
pub fn lines<'a>(graph:&'a Graph,mut moves:Bits,end:Line)->impl Iterator<Item=Line>+'a{let mut bk=save_last_exits(graph,&mut moves,end);
let mut line=graph.by;iter::from_fn(move||{let m=&mut bk[line];while m.word==0{if let Some(&word)=moves.row(line).get(usize::from(m.cw)){
m.cp=graph.across(line).start as u16+m.cw*64;m.word=word;m.cw+=1;}else{debug_assert!(m.bp.is_some()||line==end);m.cp=m.bp.take()?;
m.word=1;}}line=usize::from(m.cp)+m.word.trailing_zeros()as usize;m.word&=m.word-1;Some(line)})}fn save_last_exits(graph:&Graph,moves:&mut Bits,end:Line)->Vec<Cursor>{
let mut bk:Vec<Cursor> =vec![Cursor::default();graph.lines().len()];let mut eg=graph.set_of(|line|line==end);let mut cr=true;
while cr{cr=false;for(line,m)in bk.iter_mut().enumerate(){if line==end||m.bp.is_some(){continue;}if let Some(to)=graph.first_of(&eg,line,moves.row(line).iter().copied()){
moves.set(line,graph.index(to),false);graph.put(&mut eg,line,true);m.bp=Some(to as u16);cr=true;}}}bk}}}mod output{use std::io::{
self,Write};use crate::checkers::Square;const BUFFER_BYTES:usize=1<<16;const LABEL_BYTES:usize=8;struct Label{p:[u8;LABEL_BYTES],e:usize}
impl Label{fn new(number:usize,bx:u8)->Label{let mut p=[bx;LABEL_BYTES];let _=write!(&mut p[..],"{number}");let digits=p.iter().filter(|&&a|a!=bx).count();
Label{p,e:digits+1}}}pub fn moves(lines:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let gg=|line:usize|Label::new(line%size,b' ');
let ft:Vec<Label> =(0..2*size).map(gg).collect();write_labels(lines.map(|line|[&ft[line]]))}pub fn chain(db:&[Square],size:usize)->io::Result<()>{
let spell_all=|bx:u8|->Vec<Label>{(0..=size).map(|number|Label::new(number,bx)).collect()};let(v,cj)=(spell_all(b' '),spell_all(b'\n'));
write_labels(db.iter().map(|square|{[&v[usize::from(square.row)],&cj[usize::from(square.column)],]}))}fn write_labels<'a,const GROUP:usize>(fh:impl Iterator<Item=[&'a Label;
GROUP]>,)->io::Result<()>{let mut ch=[0;BUFFER_BYTES];let mut ap=0;for fg in fh{if ap>BUFFER_BYTES-GROUP*LABEL_BYTES{io::stdout().write_all(&ch[..ap])?;
ap=0;}for dr in fg{ch[ap..][..LABEL_BYTES].copy_from_slice(&dr.p);ap+=dr.e;}}io::stdout().write_all(&ch[..ap.saturating_sub(1)])?;
writeln!(io::stdout())}}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};
const MAX_BYTES:u64=256<<20;const BUFFER_BYTES:usize=1<<15;pub fn is_separator(a:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&a)}
pub struct TextLine{pub number:usize,pub text:Vec<u8>}impl TextLine{pub fn error(&self,k:usize,cause:&str)->String{format!("line {}, column {}: {cause}",self.number,k+1)}
pub fn stray(&self,k:usize)->String{let ai:Vec<u8> =self.text[k..].iter().take(4).copied().collect();let character=String::from_utf8_lossy(&ai).chars().next().unwrap_or(' ');
self.error(k,&format!("stray character {character:?}"))}pub fn skip(&self,from:usize)->usize{let z=self.text[from..].iter();
from+z.take_while(|&&a|is_separator(a)).count()}}pub struct Lines{i:Box<dyn BufRead>,dx:u8,ci:u64,cv:usize,r:Option<Vec<u8>>}
pub fn open(t:Option<&OsStr>,r:bool)->Result<Lines,String>{let mut bv:Box<dyn Read> =Box::new(io::stdin());if let Some(name)=t{
let t=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;check_length(t.metadata().map_or(0,|ej|ej.len()))?;
bv=Box::new(t);}let mut ai:Vec<u8> =Vec::with_capacity(BUFFER_BYTES);let mut start=bv.by_ref().take(BUFFER_BYTES as u64);
if start.read_to_end(&mut ai).map_err(failed)?<BUFFER_BYTES{bv=Box::new(io::empty());}let count=|go:u8|ai.iter().filter(|&&a|a==go).count();
let gl=ai.contains(&b'\r')&&count(b'\r')>2*count(b'\n');let bh:Option<fn([u8;2])->u16> =match ai[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let p=Cursor::new(ai).chain(BufReader::with_capacity(BUFFER_BYTES,bv));Ok(Lines{i:match bh{Some(bh)=>Box::new(BufReader::new(Utf16{
p,bh})),None=>Box::new(p)},dx:if gl{b'\r'}else{b'\n'},ci:0,cv:0,r:r.then(Vec::new)})}fn failed(error:io::Error)->String{format!("cannot read the input: {error}")}
fn check_length(p:u64)->Result<(),String>{if p>MAX_BYTES{return Err("the input is past the limit of 256 MiB".into());}Ok(())}
struct Utf16<Bytes>{p:Bytes,bh:fn([u8;2])->u16}impl<Bytes:Read>Read for Utf16<Bytes>{fn read(&mut self,ea:&mut[u8])->io::Result<usize>{
let mut bt:Vec<u8> =Vec::new();let cy=(ea.len()/3*2)as u64;self.p.by_ref().take(cy).read_to_end(&mut bt)?;let mut e=0;for eb in bt.chunks(2){
let gk=(self.bh)([eb[0],eb.get(1).copied().unwrap_or(0)]);let character=char::from_u32(gk.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
e+=character.encode_utf8(&mut ea[e..]).len();}Ok(e)}}fn make_plain(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){
3}else{0};let mut dg=0;while read<text.len(){let(a,e)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[dg]=a;dg+=1;read+=e;}text.truncate(dg);}impl Lines{pub fn read(&mut self)->Result<Option<TextLine>,String>{let mut text:Vec<u8> =Vec::new();
while self.read_raw(&mut text)?{if!text.is_ascii(){make_plain(&mut text);}trim_end(&mut text);if!text.is_empty(){if let Some(r)=&mut self.r{
r.extend_from_slice(&text);r.push(b'\n');}let number=self.cv;return Ok(Some(TextLine{number,text}));}}Ok(None)}fn read_raw(&mut self,text:&mut Vec<u8>)->Result<bool,String>{
let mut i=self.i.by_ref().take(MAX_BYTES+1);let e=i.read_until(self.dx,text).map_err(failed)?as u64;self.cv+=1;self.ci+=e;
check_length(self.ci)?;Ok(e>0)}pub fn into_echo(self)->Vec<u8>{self.r.unwrap_or_default()}}fn trim_end(text:&mut Vec<u8>){
let last=text.iter().rposition(|&a|!is_separator(a));text.truncate(last.map_or(0,|last|last+1));}}
