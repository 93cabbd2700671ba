//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::run(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::note(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,Digits};use crate::checkers::{KING,OPPONENT}
;use crate::grid::Grid;use crate::text::{Lines,TextLine,is_separator};use crate::{marks,maxit};const MAXIT_SIZES:RangeInclusive<usize> =1..=maxit::MAX_SIZE;
const CHECKERS_SIZES:RangeInclusive<usize> =4..=5000;pub enum Board{Maxit(Grid<i32>),Checkers(Grid<u8>)}const ANSWER_HINT:&str="this looks like an answer, not a board";
pub fn read(lines:&mut Lines)->Result<Board,String>{let mut b=lines.read()?.ok_or("the input is empty")?;while is_title(&b){
let db=b.text.eq_ignore_ascii_case(b"impossible");b=lines.read()?.ok_or(if db{ANSWER_HINT}else{"the input holds no board"}
)?;}let aq=lines.read()?;let db=is_like_an_answer(&b,aq.as_ref());match Rows::find(b,aq,lines).and_then(read_rows){Err(error)if db=>Err(format!("{error}; {ANSWER_HINT}")),board=>board}
}fn read_rows(z:Rows)->Result<Board,String>{let missing=|what:&str|Err(format!("the board has no {what}"));if is_maxit(&z.line.text){
let mut bc=false;let ac=z.read(MAXIT_SIZES,|line,k|{cells::read_numbers(line,k,&mut bc)})?;if!bc{return missing("start cell (0)");
}return Ok(Board::Maxit(ac));}match z.read(CHECKERS_SIZES,cells::read_squares)?{board if!board.cells.contains(&KING)=>missing("king (K)"),board if!board.cells.contains(&OPPONENT)=>missing("opponent (o)"),board=>Ok(Board::Checkers(board))}
}fn is_title(line:&TextLine)->bool{if line.is_plain{return false;}let gf=|&&a:&&u8|{a>=0x7f||(a.is_ascii_alphabetic()&&cells::square(a).is_none())}
;let eo=symbols(&line.text).filter(gf).count();let hb=b"+-:@0123456789".contains(&line.text[line.skip(0)]);let ga=!hb||2*eo>symbols(&line.text).count();
eo>0&&ga&&!line.text.contains(&0)}fn symbols(text:&[u8])->impl Iterator<Item=&u8>{text.iter().filter(|&&a|!is_separator(a))}
fn naturals(text:&[u8])->impl Iterator<Item=Option<u64>>+'_{let w=text.split(|&a|is_separator(a)).filter(|word|!word.is_empty());
w.map(|word|{let Digits{d,e}=cells::digits(word);(e==word.len()).then_some(d)})}fn count_after_first(line:&TextLine)->u64{
let text=&line.text[line.skip(0)..];let ab=&text[cells::digits(text).e..];(if is_maxit(ab){naturals(ab).count()}else{symbols(ab).count()}
)as u64}fn is_like_an_answer(b:&TextLine,aq:Option<&TextLine>)->bool{let is_square=|line:&TextLine|{naturals(&line.text).map(|number|number>Some(0)).eq([true;
2])};if let Some(aq)=aq{return is_square(b)&&is_square(aq);}let be=naturals(&b.text).try_fold(1,|be,index|Some(index?.max(be)));
matches!(be,Some(be)if naturals(&b.text).count()as u64>=2*be)}fn numbers_the_columns(fx:&TextLine,row:&TextLine)->bool{match naturals(&row.text).next(){
Some(Some(b@0..=1))=>{naturals(&fx.text).eq((b..b+count_after_first(row)).map(Some))}_=>false}}fn is_maxit(row:&[u8])->bool{
const VOTERS:usize=64;let hi=symbols(row).take(VOTERS);let hj=hi.map(|&a|match a{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::square(a).is_some())}
);hj.sum::<i32>()>=0}struct Rows<'a>{size:Option<usize>,di:String,line:TextLine,next:Option<TextLine>,ab:&'a mut Lines}impl<'a>Rows<'a>{
fn find(mut line:TextLine,mut next:Option<TextLine>,ab:&'a mut Lines,)->Result<Rows<'a>,String>{let b=line.skip(0);let Digits{
d,e}=cells::digits(&line.text[b..]);let end=b+e;let di=line.error(b,"");let mut size=Some(d.min(u32::MAX.into())as usize);
let gj=|next:&TextLine|{let cells=count_after_first(&line);d.checked_mul(d)==Some(cells)&&naturals(&next.text).count()as u64!=cells+1}
;if end==line.text.len(){line=next.ok_or_else(||line.error(end,"the input ends after the size"))?;next=ab.read()?;}else if e>0&&is_separator(line.text[end])&&next.iter().all(gj){
line.text[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|numbers_the_columns(&line,next)){return Err(line.error(line.skip(0),cells::NUMBERED));
}Ok(Rows{size,di,line,next,ab})}fn read<Cell>(mut self,au:RangeInclusive<usize>,mut read_row:impl FnMut(&TextLine,&mut Vec<Cell>)->Result<(),String>,)->Result<Grid<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.check_size(size,&au)?;cells.reserve(size*size);}let mut v:Option<marks::Spacing> =None;
marks::check(&self.line,&mut v)?;read_row(&self.line,&mut cells)?;let size=self.size.unwrap_or(cells.len());self.check_size(size,&au)?;
let gh=cells.len()==size*size||(cells.len()>size&&self.next.is_none());let width=if gh{size*size}else{size};self.check_width(width,cells.len())?;
while cells.len()<size*size{let du=cells.len();self.line=match self.next{Some(next)=>next,None=>{let cause=format!("the board ends after row {} of {size}",du/size);
return Err(self.line.error(self.line.text.len(),&cause));}};marks::check(&self.line,&mut v)?;read_row(&self.line,&mut cells)?;
self.next=self.ab.read()?;self.check_width(width,cells.len()-du)?;}match self.next{Some(dw)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(dw.error(dw.skip(0),cause))}None=>Ok(Grid{size,cells})}}fn check_size(&self,size:usize,au:&RangeInclusive<usize>)->Result<(),String>{
if au.contains(&size){return Ok(());}let(place,least,most)=(&self.di,au.start(),au.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn check_width(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.line.error(self.line.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{DARK,KING,LIGHT,OPPONENT}
;use crate::maxit::MAX_VALUE;use crate::text::{TextLine,is_separator};pub const NUMBERED:&str="the rows are numbered: remove the row and column numbers";
pub struct Digits{pub d:u64,pub e:usize}pub fn digits(text:&[u8])->Digits{let e=text.iter().take_while(|a|a.is_ascii_digit()).count();
let fe=|d:u64,a:&u8|d.min(MAX_VALUE.into())*10+u64::from(a-b'0');let d=text[..e].iter().fold(0,fe);Digits{d,e}}pub fn read_numbers(line:&TextLine,cells:&mut Vec<i32>,bc:&mut bool,)->Result<(),String>{
let text=&line.text[..];let mut h=0;while h<text.len(){while let Some(run)=one_digit_run(&text[h..]){let d=|g:&[u8]|sign(g[0])*i32::from(g[1]-b'0');
cells.extend(run.chunks_exact(3).map(d));h+=run.len();}cells.extend(iter::from_fn(||short_number(text,&mut h)));let b=line.skip(h);
let(d,end)=any_number(line,b)?;if d==0&&*bc{return Err(line.error(b,"a second start cell: only one cell may be 0"));}*bc|=d==0;
cells.push(d);h=end+1;}Ok(())}fn any_number(line:&TextLine,b:usize)->Result<(i32,usize),String>{let text=&line.text[..];let dr=b+usize::from(b"+-".contains(&text[b]));
let Digits{d,e}=digits(&text[dr..]);let end=dr+e;if text[b..].starts_with(b"::")||text[b..].starts_with(b"@@"){let cause="solve takes full fields only; `check --trace` analyses positions";
Err(line.error(b,cause))}else if end<text.len()&&!is_separator(text[end]){Err(line.stray(end))}else if e==0{Err(line.stray(b))}
else if d>MAX_VALUE.into(){Err(line.error(b,&format!("the value is past the limit of {MAX_VALUE}"),))}else{Ok((d as i32*if text[b]==b'-'{
-1}else{1},end))}}fn one_digit_run(text:&[u8])->Option<&[u8]>{const LEAST:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const MOST:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let run=text.get(..LEAST.len())?;let is_bad=|at:usize|(run[at]<LEAST[at])|(run[at]>MOST[at])|(run[at]==b',');
let fd=(0..LEAST.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(fd==0).then_some(run)}fn sign(a:u8)->i32{i32::from(b',')-i32::from(a)}
fn short_number(text:&[u8],h:&mut usize)->Option<i32>{const EACH_BYTE:u64=0x0101_0101_0101_0101;let mut q=[0;8];q.copy_from_slice(text.get(*h+1..*h+9)?);
let(sign,word)=(sign(text[*h]),u64::from_le_bytes(q));let cu=(!word&(EACH_BYTE<<4)).trailing_zeros()/8*8;let by=(word^(EACH_BYTE*u64::from(b'0'))).checked_shl(64-cu)?;
let ex=(by.wrapping_add(EACH_BYTE*6)|by)&(EACH_BYTE*0xf0);let gt=word.wrapping_shr(cu)as u8;if ex!=0||gt!=b' '||sign*sign!=1||by==0{
return None;}let cb=(by.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;let fu=(cb.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;
let gq=fu.wrapping_mul((10_000<<32)|1)>>32;*h+=cu as usize/8+2;Some(sign*gq as i32)}pub fn square(a:u8)->Option<u8>{let mut dk=[LIGHT,DARK,KING,OPPONENT].iter().copied();
dk.find(|square|square.eq_ignore_ascii_case(&a))}pub fn read_squares(line:&TextLine,cells:&mut Vec<u8>)->Result<(),String>{
let is_exact=|a:u8|(a==LIGHT)|(a==DARK)|(a==KING)|(a==OPPONENT);if line.text.iter().fold(1,|all,&a|all&u8::from(is_exact(a)))==1{
cells.extend_from_slice(&line.text);return Ok(());}for(h,&a)in line.text.iter().enumerate(){if!is_separator(a){match square(a){
Some(square)=>cells.push(square),None if a.is_ascii_digit()&&h==line.skip(0)=>{return Err(line.error(h,NUMBERED));}None=>return Err(line.stray(h))}
}}Ok(())}}mod checkers{use crate::grid::Grid;pub const LIGHT:u8=b'-';pub const DARK:u8=b'+';pub const KING:u8=b'K';pub const OPPONENT:u8=b'o';
const JUMPS:[[i16;2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct Square{
pub row:u16,pub column:u16}impl Square{pub fn at(row:usize,column:usize)->Square{Square{row:row as u16+1,column:column as u16+1}
}fn after(self,[fj,cf]:[i16;2])->Square{Square{row:(self.row as i16+fj)as u16,column:(self.column as i16+cf)as u16}}fn slot(self,size:usize)->usize{
usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}}pub fn smallest_win(board:&Grid<u8>)->Option<Vec<Square>>{
let mut z=board.cells.chunks(board.size).enumerate();let(row,cells)=z.find(|(_,cells)|cells.contains(&OPPONENT))?;let column=cells.iter().position(|&g|g==OPPONENT)?;
let bz=count_opponents(&board.cells);let mut ee:Vec<Lattice> =[row+column,row+column+2].iter().filter_map(|sum|Lattice::new(board,(row+1)%2,sum%4,bz)).collect();
ee.sort_by_key(|gm|gm.ah);ee.into_iter().find_map(Lattice::walk)}fn count_opponents(cells:&[u8])->usize{let count=|fg:&[u8]|->u8{
fg.iter().map(|&g|u8::from(g==OPPONENT)).sum()};cells.chunks(128).map(count).map(usize::from).sum()}struct Lattice{size:usize,ah:Square,cv:usize,aa:Vec<u8>}
impl Lattice{fn new(board:&Grid<u8>,gw:usize,sum:usize,bz:usize)->Option<Lattice>{let size=board.size;let gu=vec![LIGHT;size];
let fi=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&gu);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&OPPONENT));
let mut aa:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut ah:Option<Square> =None;let(mut dv,mut ek)=(0,0);for row in(gw..size).step_by(2){
let[aw,cells,ay]=[row.wrapping_sub(1),row,row+1].map(fi);let fq=(sum+4-row%4)%4;for column in(fq..size).step_by(4){let(eh,cf)=(column.wrapping_sub(1),column+1);
let dt=[opponent(aw,eh),opponent(aw,cf),opponent(ay,eh),opponent(ay,cf),];let square=Square::at(row,column);aa[square.slot(size)]=dt.iter().rfold(0,|bits,cp|2*bits+cp);
let ct=usize::from(dt.iter().sum::<u8>());dv+=ct;if(ct==0)|(cells[column]==DARK){ek+=ct%2;}else if cells[column]==KING&&ah.is_none(){
ah=Some(square);}else{return None;}}if ek>1{return None;}}(dv==2*bz).then_some(Lattice{size,ah:ah?,cv:bz,aa})}fn walk(mut self)->Option<Vec<Square>>{
let mut chain:Vec<Square> =vec![self.ah;self.cv+1];let(mut ae,mut dd)=(0,self.cv);let mut ag=self.ah;while ae<dd{let aa=&mut self.aa[ag.slot(self.size)];
if*aa==0{chain[dd]=ag;dd-=1;ae=ae.checked_sub(1)?;ag=chain[ae];}else{let dc=aa.trailing_zeros()as usize;*aa^=1<<dc;ag=ag.after(JUMPS[dc]);
let eu=1<<(3-dc);debug_assert!(self.aa[ag.slot(self.size)]&eu!=0);self.aa[ag.slot(self.size)]^=eu;ae+=1;chain[ae]=ag;}}Some(chain)}
}}mod cli{use std::env;use std::ffi::{OsStr,OsString};use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{
self,Board};use crate::grid::Grid;use crate::{checkers,colours,maxit,output,text};const HELP:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const MAX_SECONDS:f64=1e9;struct Options{x:Option<OsString>,r:bool,ai:bool,cj:Duration}impl Options{fn parse(mut ds:impl Iterator<Item=OsString>)->Result<Options,String>{
let mut s=Options{x:None,r:false,ai:false,cj:maxit::DEFAULT_TIME_LIMIT};while let Some(ax)=ds.next(){let word=ax.to_string_lossy();
let gb=word=="-"||!word.starts_with('-');match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>s.r=true,("--verbose","")=>s.ai=true,("--time-limit","")=>{
s.cj=seconds(&ds.next().unwrap_or_default())?;}("--time-limit",d)=>s.cj=seconds(d.as_ref())?,_ if gb&&s.x.is_none()=>s.x=Some(ax),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(s)}}fn seconds(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(seconds)if(0.0..=MAX_SECONDS).contains(&seconds)=>{
Ok(Duration::from_secs_f64(seconds))}_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn run()->Result<(),String>{
if env::args_os().any(|ax|ax=="--help"||ax=="-h"){let _=io::stdout().write_all(HELP.as_bytes());return Ok(());}let s=Options::parse(env::args_os().skip(1))?;
let ak=Instant::now()+s.cj;let x=s.x.as_deref().filter(|&name|name!="-");let mut lines=text::open(x,s.r)?;let board=board::read(&mut lines)?;
let fm=io::stdout().write_all(&lines.into_echo());let fc=fm.and_then(|()|match board{Board::Maxit(ac)=>answer_maxit(&ac,s.ai,ak),Board::Checkers(board)=>answer_checkers(&board,s.ai)}
);match fc{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn note(message:&str){
let _=writeln!(io::stderr(),"solve: {message}");}fn answer_maxit(ac:&Grid<i32>,ai:bool,ak:Instant)->io::Result<()>{let graph=maxit::Graph::new(ac);
let dj=maxit::solve(&graph,ak);if ai||dj.n>0{note(&dj.status(&graph));}output::moves(dj.lines(&graph),ac.size)}fn answer_checkers(board:&Grid<u8>,ai:bool)->io::Result<()>{
if let Some(checkers::Square{row,column})=colours::first_off_colour(board){note(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let ev=checkers::smallest_win(board);if ai{match&ev{Some(chain)=>note(&format!("jumps: {}",chain.len()-1)),None=>note("proved impossible")}
}match ev{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}}}mod colours{use crate::checkers::{
DARK,LIGHT,Square};use crate::grid::Grid;pub fn first_off_colour(board:&Grid<u8>)->Option<Square>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&g|g==LIGHT||g==DARK)?;let go=(empty/size+empty%size+usize::from(cells[empty]==DARK))%2;
let hd:Vec<bool> =(0..=size).map(|at|at%2==go).collect();for(row,cells)in cells.chunks(size).enumerate(){let fo=cells.iter().zip(&hd[row%2..]);
let mut dy=fo.map(|(&g,&gc)|(g==LIGHT)!=gc);if dy.clone().fold(0,|any,cx|any|u8::from(cx))==1{let column=dy.position(|cx|cx)?;
return Some(Square::at(row,column));}}None}}mod grid{pub struct Grid<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod marks{
use crate::text::{TextLine,is_separator};#[derive(Clone,Copy,PartialEq)]pub struct Spacing{bf:usize,bp:usize}pub fn check(line:&TextLine,hh:&mut Option<Spacing>)->Result<(),String>{
if line.is_plain{return Ok(());}check_numbers(line,b',',b" \t;|\"")?;check_numbers(line,b' ',b",;|\"")?;let fv=line.text[line.skip(0)..].contains(&b' ');
let count=|n:&[u8],marks:&[u8]|n.iter().filter(|a|marks.contains(a)).count();let width=|n:&[u8]|match count(n,b",;|"){0 if!fv=>count(n,b"\t"),marks=>marks}
;let(bf,cells)=line.text.split_at(line.skip(0));let ea=cells.split(|&a|!is_separator(a)).filter(|n|!n.is_empty());let bp=ea.clone().map(width).min().unwrap_or(0);
let mut empty=ea.clone().find(|n|count(n,b",;|")>1||width(n)>bp.max(1));let v=Spacing{bf:count(bf,b",;|"),bp};let ge=v.bf>0&&cells[0]==b'0';
if bp>0&&!ge&&*hh.get_or_insert(v)!=v{empty=empty.or(Some(bf));}match empty{Some(n)=>Err(line.error(line.offset_of(n),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn check_numbers(line:&TextLine,mark:u8,gv:&[u8])->Result<(),String>{let cc=line.text.split(|a|gv.contains(a));let cc=cc.filter(|bh|bh.iter().any(|&a|a!=mark));
if cc.clone().nth(1).is_none(){return Ok(());}for bh in cc{let mut ao=bh.split(|&a|a==mark).filter(|bb|!bb.is_empty());let t=ao.next().unwrap_or(bh);
let digits=t.len()-usize::from(b"+-".contains(&t[0]));let count=ao.clone().count();if count==0||!ao.clone().flatten().all(u8::is_ascii_digit){
continue;}let cause=if digits<=3&&ao.all(|bb|bb.len()==3){"a thousands mark: write each number as plain digits"}else if mark==b','&&count==1&&bh.last()!=Some(&mark){
"a decimal comma, or mixed separators: values are whole numbers"}else{continue;};return Err(line.error(line.offset_of(t)+t.len(),cause));
}Ok(())}}mod maxit{use std::time::{Duration,Instant};use self::bits::Bits;use self::flow::Flow;pub use self::graph::Graph;
use self::graph::Line;use self::paths::Search;pub const MAX_SIZE:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;pub const DEFAULT_TIME_LIMIT:Duration=Duration::from_secs(2);
#[derive(Default)]pub struct Solution{moves:Bits,end:Line,pub n:i64}impl Solution{fn score(&self,graph:&Graph)->i64{let fb=|from:Line|->i64{
let he=graph.across(from).filter(|&to|self.moves.get(from,graph.index(to)));he.map(|to|graph.gain(from,to)).sum()};graph.lines().map(fb).sum()}
pub fn status(&self,graph:&Graph)->String{let score=self.score(graph);let proof=match self.n{0=>"proved optimal",_=>"not proved within --time-limit"}
;format!("score {score}, bound {}, {proof}",score+self.n)}pub fn lines<'a>(self,graph:&'a Graph)->impl Iterator<Item=Line>+'a{
trail::lines(graph,self.moves,self.end)}}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Ending{o:i64,line:Line}pub fn solve(graph:&Graph,ak:Instant)->Solution{
let mut i=Search::new(graph);let fr=[graph.bl,graph.ch][graph.size%2];let mut flow=balance::best_flow(graph,&mut i,fr);let mut endings=endings(&flow,&mut i);
let mut bj=Solver{i,ak,bo:Solution::default(),aj:None};while let Some(az)=endings.pop(){if Some(az.o)<=bj.aj{continue;}flow.move_end(az.line);
if let(Err(OutOfTime),Some(score))=(bj.branch(&mut flow),bj.aj){let fh=endings.iter().map(|ca|ca.o);bj.bo.n=fh.fold(az.o.max(score),i64::max)-score;
break;}}bj.bo}fn endings(flow:&Flow,i:&mut Search)->Vec<Ending>{let graph=flow.graph;if flow.end==graph.bl{return vec![Ending{
o:flow.o,line:flow.end}];}let co=flow.o+flow.c[flow.end];let mut endings:Vec<Ending> =Vec::new();for(line,distance)in i.distances(flow,flow.end){
if line!=graph.bl{let o=co-flow.c[line]-distance;endings.push(Ending{o,line});}}endings.sort_unstable();let fz=|az:&Ending|flow.unused(az.line).count()<2;
if let Some(fl)=endings.iter().rposition(fz){endings[fl..].rotate_left(1);}endings}struct OutOfTime;struct Solver{i:Search,ak:Instant,bo:Solution,aj:Option<i64>}
impl Solver{fn branch(&mut self,flow:&mut Flow)->Result<(),OutOfTime>{if self.aj.is_some()&&Instant::now()>=self.ak{return Err(OutOfTime);
}else if!balance::repair(flow,&mut self.i,self.aj){return Ok(());}let end=flow.end;if let Some(ca)=flow.unused(end).next(){
for(from,to)in[(end,ca),(ca,end)]{if Some(flow.o)>self.aj{let mut en=flow.clone();en.pin(from,to);self.branch(&mut en)?;}
}}else{self.aj=Some(flow.o);self.bo=Solution{moves:flow.moves(),end,n:0};}Ok(())}}mod balance{use super::flow::Flow;use super::graph::{
Graph,Line};use super::paths::Search;use super::ties;const MAX_LEAPS:usize=99;pub fn best_flow<'a>(graph:&'a Graph,i:&mut Search,end:Line)->Flow<'a>{
let mut flow=Flow::new(graph,end,&vec![0;graph.lines().len()]);ties::drain(&mut flow);let mut bt=flow.c.clone();let mut eg=0;
while send_single_paths(&mut flow,i,None)==Progress::Dear{tie_all_paths(&mut flow,i);let ap:i32=flow.f.iter().map(|f|f.abs()).sum();
if eg<MAX_LEAPS&&ap as usize>graph.lines().len(){let gn=leap(&flow,&bt);bt=flow.c;flow=gn;eg+=1;}else{flow.survey(|_,_,_|());
}ties::drain(&mut flow);}flow}pub fn repair(flow:&mut Flow,i:&mut Search,ck:Option<i64>)->bool{loop{match send_single_paths(flow,i,ck){
Progress::Balanced=>return Some(flow.o)>ck,Progress::Stuck=>return false,Progress::Dear=>{tie_all_paths(flow,i);flow.survey(|_,_,_|());
ties::drain(flow);}}}}#[derive(PartialEq)]enum Progress{Balanced,Dear,Stuck}fn send_single_paths(flow:&mut Flow,i:&mut Search,ck:Option<i64>)->Progress{
let lines=flow.graph.lines().len();let fa=flow.graph.size.pow(2)/4+10_000;let mut dn=0;while let Some(j)=(dn..lines).chain(0..dn).find(|&line|flow.f[line]>0){
if i.ba>fa{i.ba=0;return Progress::Dear;}let gr=ck.map(|score|flow.o-score);match i.path(flow,j,gr){Some(path)=>flow.push_path(&path),None=>return Progress::Stuck}
dn=j+1;}Progress::Balanced}fn tie_all_paths(flow:&mut Flow,i:&mut Search){let bk:Vec<Line> =flow.graph.lines().filter(|&line|flow.f[line]>0).collect();
i.tie_all(flow,&bk);i.ba=0;}fn leap<'a>(flow:&Flow<'a>,bt:&[i64])->Flow<'a>{let hc=flow.c.iter().zip(bt);let ez:Vec<i64> =hc.map(|(now,fk)|2*now-fk).collect();
Flow::new(flow.graph,flow.end,&ez)}}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct Bits{ad:usize,w:Vec<u64>}
impl Bits{pub fn new(z:usize,cs:usize)->Bits{let ad=(cs-1)/64+1;let w=vec![0;z*ad];Bits{ad,w}}pub fn row(&self,row:usize)->&[u64]{
&self.w[row*self.ad..][..self.ad]}pub fn row_mut(&mut self,row:usize)->&mut[u64]{&mut self.w[row*self.ad..][..self.ad]}pub fn get(&self,row:usize,column:usize)->bool{
(self.w[row*self.ad+column/64]>>(column%64))&1==1}pub fn set(&mut self,row:usize,column:usize,d:bool){let word=&mut self.w[row*self.ad+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(d)<<(column%64));}pub fn mark(&mut self,row:usize,k:&[i32],test:impl Fn(i32)->bool){
let bits:[u32;32]=array::from_fn(|index|1<<index);let half=|k:&[i32]|{let ey=|all:u32,(&d,&cp):(&i32,&u32)|all|if test(d){
cp}else{0};u64::from(k.iter().zip(&bits).fold(0,ey))};for(word,k)in self.row_mut(row).iter_mut().zip(k.chunks(64)){*word=match k.len(){
64=>half(&k[..32])|(half(&k[32..])<<32),_=>half(k)|(half(k.get(32..).unwrap_or(&[]))<<32)};}}}pub fn ones(index:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=index*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{
use super::bits::{self,Bits};use super::graph::{Graph,Line};use super::prices;const NEAR_CELLS:usize=16;#[derive(Clone,Copy)]pub struct NearMove{
pub to:u32,pub gain:i32}#[derive(Clone)]pub struct Flow<'a>{pub graph:&'a Graph<'a>,pub end:Line,pub l:Bits,cn:Vec<(Line,Line)>,pub f:Vec<i32>,pub c:Vec<i64>,pub o:i64,pub ties:Bits,pub p:Vec<Vec<NearMove>>,pub bv:Vec<i64>}
impl<'a>Flow<'a>{pub fn new(graph:&'a Graph,end:Line,prices:&[i64])->Flow<'a>{let(size,lines)=(graph.size,graph.lines().len());
let guess=prices::guess(graph,prices);let mut flow=Flow{graph,end,l:Bits::new(lines,size),cn:Vec::new(),f:vec![0;lines],c:guess.iter().map(|&c|c.into()).collect(),o:0,ties:Bits::new(lines,size),p:vec![Vec::new();
lines],bv:vec![0;lines]};let mut dz=Bits::new(1,size);flow.survey(|flow,line,offers|{flow.l.mark(line,offers,|an|an>guess[line]);
dz.mark(0,graph.gains(line),|gain|gain>0);flow.f[line]=size as i32;for(at,l)in flow.l.row_mut(line).iter_mut().enumerate(){
*l|=flow.ties.row(line)[at]&dz.row(0)[at];flow.f[line]-=2*l.count_ones()as i32;}});let(row,column)=(graph.ch,graph.bl);for(from,to)in[(row,column),(column,row)]{
flow.f[from]+=if flow.is_closed(from,to){1}else{-1};flow.bar(from,to);}flow.f[row]+=1;flow.f[end]-=1;flow}pub fn survey(&mut self,mut visit:impl FnMut(&mut Self,Line,&[i32])){
let graph=self.graph;let dp:Vec<i32> =self.c.iter().map(|&c|c as i32).collect();let is_exact=self.c.iter().all(|c|c.abs()<=prices::SAFE_PRICE);
let cm=prices::typical_profit(graph,&dp,NEAR_CELLS);let mut offers:Vec<i32> =Vec::new();let mut p=Bits::new(1,graph.size);
for(line,&c)in dp.iter().enumerate(){prices::offers(graph,&dp,line,&mut offers);self.ties.mark(line,&offers,|an|(an==c)&is_exact);
self.bv[line]=self.c[line]-i64::from(cm);if cm>0{let(gp,width)=(c.wrapping_sub(cm-1),2*cm as u32-1);p.mark(0,&offers,|an|{
(an.wrapping_sub(gp)as u32)<width});self.list_near(line,p.row(0));}visit(self,line,&offers);}}fn list_near(&mut self,line:Line,cells:&[u64]){
let(gains,b)=(self.graph.gains(line),self.graph.across(line).start);self.p[line]=Vec::with_capacity(NEAR_CELLS*3/2);for(at,&word)in cells.iter().enumerate(){
self.p[line].extend(bits::ones(at,word).map(|g|NearMove{to:(b+g)as u32,gain:gains[g]}));}}pub fn is_closed(&self,from:Line,to:Line)->bool{
self.l.get(from,self.graph.index(to))}pub fn unused(&self,line:Line)->impl Iterator<Item=Line>+'_{let gi=move|&to:&Line|!self.is_closed(line,to)&&!self.is_closed(to,line);
self.graph.across(line).filter(gi)}pub fn moves(&self)->Bits{let mut moves=self.l.clone();for&(from,to)in&self.cn{moves.set(from,self.graph.index(to),false);
}moves}fn profit(&self,from:Line,to:Line)->i64{self.graph.gain(from,to)+self.c[to]-self.c[from]}fn bar(&mut self,from:Line,to:Line){
self.l.set(from,self.graph.index(to),true);self.cn.push((from,to));}fn reopen(&mut self,from:Line,to:Line){self.l.set(from,self.graph.index(to),false);
let(gain,to)=(self.graph.gain(from,to)as i32,to as u32);let p=&mut self.p[from];if self.c[from]>self.bv[from]&&p.iter().all(|p|p.to!=to){
p.push(NearMove{to,gain});}}fn push(&mut self,from:Line,to:Line){debug_assert!(!self.is_closed(from,to)&&self.profit(from,to)==0);
if self.is_closed(to,from){self.reopen(to,from);}else{self.l.set(from,self.graph.index(to),true);}self.f[from]-=1;self.f[to]+=1;
}pub fn push_path(&mut self,path:&[Line]){let ft=self.f[path[0]]>1&&self.f[path[path.len()-1]]< -1&&path.windows(2).all(|bm|self.is_closed(bm[1],bm[0]));
for _ in 0..1+usize::from(ft){for bm in path.windows(2){self.push(bm[0],bm[1]);}}}pub fn pin(&mut self,from:Line,to:Line){
self.push(from,to);self.bar(to,from);}pub fn move_end(&mut self,to:Line){self.f[self.end]+=1;self.f[to]-=1;self.o+=self.c[self.end]-self.c[to];
self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{self,Bits};use crate::grid::Grid;pub type Line=usize;
pub struct Graph<'a>{pub size:usize,pub ch:Line,pub bl:Line,er:&'a[i32],bq:Vec<i32>}impl Graph<'_>{pub fn new(ac:&Grid<i32>)->Graph<'_>{
const BAND:usize=8;let(size,cells)=(ac.size,&ac.cells);let mut bq:Vec<i32> =vec![0;size*size+BAND];for ae in(0..size).step_by(BAND).rev(){
let z:[&[i32];BAND]=array::from_fn(|row|&cells[(ae+row)%size*size..][..size]);for column in 0..size{let gains:[i32;BAND]=array::from_fn(|row|-z[row][column]);
bq[column*size+ae..][..BAND].copy_from_slice(&gains);}}let start=cells.iter().position(|&d|d==0).unwrap_or(0);Graph{size,ch:start/size,bl:size+start%size,er:cells,bq}
}pub fn lines(&self)->Range<Line>{0..2*self.size}pub fn gains(&self,line:Line)->&[i32]{let side=[self.er,&self.bq][self.side(line)];
&side[self.index(line)*self.size..][..self.size]}pub fn gain(&self,from:Line,to:Line)->i64{self.gains(from)[self.index(to)].into()}
pub fn side(&self,line:Line)->usize{usize::from(line>=self.size)}pub fn index(&self,line:Line)->usize{line-self.side(line)*self.size}
pub fn across(&self,line:Line)->Range<Line>{let b=(1-self.side(line))*self.size;b..b+self.size}pub fn set_of(&self,test:impl Fn(Line)->bool)->Bits{
let mut set=Bits::new(2,self.size);for line in self.lines(){self.put(&mut set,line,test(line));}set}pub fn put(&self,set:&mut Bits,line:Line,gd:bool){
set.set(self.side(line),self.index(line),gd);}pub fn first_of(&self,set:&Bits,line:Line,cells:impl Iterator<Item=u64>,)->Option<Line>{
let mut w=cells.zip(set.row(1-self.side(line))).enumerate();let g=w.find_map(|(at,(cells,set))|bits::ones(at,cells&set).next())?;
Some(self.across(line).start+g)}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::MAX_SIZE;
use super::bits::{self,Bits};use super::flow::Flow;use super::graph::{Graph,Line};const UNREACHED:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct Event(i64);
impl Event{const FAR_FLAG:i64=(2*MAX_SIZE).next_power_of_two()as i64;const DISTANCE_SHIFT:u32=Event::FAR_FLAG.trailing_zeros()+1;
fn settle(distance:i64,line:Line)->Event{Event((distance<<Event::DISTANCE_SHIFT)|line as i64)}fn scan_far(distance:i64,line:Line)->Event{
Event(Event::settle(distance,line).0|Event::FAR_FLAG)}fn distance(self)->i64{self.0>>Event::DISTANCE_SHIFT}fn is_far(self)->bool{
self.0&Event::FAR_FLAG!=0}fn line(self)->Line{(self.0%Event::FAR_FLAG)as Line}}#[derive(Default)]pub struct Search{distance:Vec<i64>,dg:Vec<Line>,ar:Vec<Line>,cl:Bits,bu:BinaryHeap<Reverse<Event>>,u:i64,al:i64,ci:bool,dm:Option<Line>,pub ba:usize}
impl Search{pub fn new(graph:&Graph)->Search{Search{distance:vec![UNREACHED;graph.lines().len()],dg:vec![0;graph.lines().len()],cl:graph.set_of(|_|true),..Search::default()}
}pub fn path(&mut self,flow:&mut Flow,j:Line,de:Option<i64>)->Option<Vec<Line>>{self.ci=true;self.run(flow,&[j],de.unwrap_or(UNREACHED));
let ff=|&line:&Line|(line!=j).then_some(self.dg[line]);let mut path:Vec<Line> =iter::successors(Some(self.dm?),ff).collect();
path.reverse();self.reprice(flow,self.al);Some(path)}pub fn tie_all(&mut self,flow:&mut Flow,bk:&[Line]){self.ci=false;self.run(flow,bk,UNREACHED);
let fp=self.ar.last().map_or(0,|&line|self.distance[line]);self.reprice(flow,fp);}pub fn distances(&mut self,flow:&Flow,j:Line)->Vec<(Line,i64)>{
self.ci=false;self.run(flow,&[j],UNREACHED);self.ar.iter().map(|&line|(line,self.distance[line])).collect()}fn reprice(&self,flow:&mut Flow,e:i64){
for&line in&self.ar{let cw=e-self.distance[line];debug_assert!(cw>=0);flow.c[line]-=cw;flow.o-=cw*i64::from(flow.f[line]);
}}fn run(&mut self,flow:&Flow,bk:&[Line],de:i64){self.distance.fill(UNREACHED);for line in self.ar.drain(..){flow.graph.put(&mut self.cl,line,true);
}self.bu.clear();self.u=0;self.al=de;self.dm=None;for&j in bk{self.improve(flow,j,j,0);}let mut es=0;while self.u<self.al{
if let Some(&line)=self.ar.get(es){es+=1;self.scan_near(flow,line);continue;}let af=match self.bu.pop(){Some(Reverse(af))if af.distance()<self.al=>af,_=>return}
;self.u=af.distance();if af.is_far(){self.scan_far(flow,af.line());}else if self.u==self.distance[af.line()]{self.settle(flow.graph,af.line());
}}}fn scan_near(&mut self,flow:&Flow,line:Line){let(u,c)=(self.u,flow.c[line]);for p in&flow.p[line]{let to=p.to as Line;
let ej=c-flow.c[to]-i64::from(p.gain);let dh=self.distance[to].min(self.al)-u;if(ej as u64)<dh.max(0)as u64&&!flow.is_closed(line,to){
self.improve(flow,line,to,u+ej);}}let dx=u+c-flow.bv[line];if dx<=u{self.scan_far(flow,line);}else{self.bu.push(Reverse(Event::scan_far(dx,line)));
}}fn scan_far(&mut self,flow:&Flow,line:Line){let(gains,b)=(flow.graph.gains(line),flow.graph.across(line).start);let co=self.distance[line]+flow.c[line];
for(at,l)in flow.l.row(line).iter().enumerate(){self.ba+=2;for g in bits::ones(at,self.cl.row(flow.graph.side(b))[at]&!l){
self.ba+=1;let to=b+g;let distance=co-flow.c[to]-i64::from(gains[g]);if distance<self.distance[to].min(self.al){self.improve(flow,line,to,distance);
}}}}fn improve(&mut self,flow:&Flow,from:Line,to:Line,distance:i64){debug_assert!(distance>=self.u);self.distance[to]=distance;
self.dg[to]=from;if self.ci&&flow.f[to]<0{self.dm=Some(to);self.al=distance;}else if distance==self.u{self.settle(flow.graph,to);
}else{self.bu.push(Reverse(Event::settle(distance,to)));}}fn settle(&mut self,graph:&Graph,line:Line){graph.put(&mut self.cl,line,false);
self.ar.push(line);}}}mod prices{use super::graph::{Graph,Line};pub const SAFE_PRICE:i64=1_100_000_000;pub fn offers(graph:&Graph,prices:&[i32],line:Line,offers:&mut Vec<i32>){
let moves=graph.gains(line).iter().zip(&prices[graph.across(line)]);offers.clear();offers.extend(moves.map(|(gain,&c)|gain.wrapping_add(c)));
}pub fn typical_profit(graph:&Graph,prices:&[i32],cd:usize)->i32{const PER_ROW:usize=4;const CAP:u32=1<<29;let bs=|bs:usize|{
let row=bs/PER_ROW;let column=(bs.wrapping_mul(0x9e37_79b9)>>12)%graph.size;let an=graph.gains(row)[column].wrapping_add(prices[graph.size+column]);
an.abs_diff(prices[row]).min(CAP)as i32};let mut gy:Vec<i32> =(0..PER_ROW*graph.size).map(bs).collect();*gy.select_nth_unstable(PER_ROW*cd.min(graph.size-1)).1}
pub fn guess(graph:&Graph,from:&[i64])->Vec<i32>{const MAX_SWEEPS:usize=40;let(size,cd)=(graph.size,graph.size.min(16));let gs=|&c:&i64|c.clamp(-SAFE_PRICE,SAFE_PRICE)as i32;
let mut prices:Vec<i32> =from.iter().map(gs).collect();let mut k:Vec<i32> =Vec::new();let mut ed=0;for dl in 0..MAX_SWEEPS{
let v=2.0*f64::from(typical_profit(graph,&prices,cd))/cd as f64;let mut ap=0;for line in graph.lines().skip(dl%2*size).take(size){
offers(graph,&prices,line,&mut k);let excess=excess(&k,prices[line]);ap+=excess.unsigned_abs()as usize;prices[line]=median(&k,prices[line].into(),excess,v);
}let fy=dl>0&&ap<=size;let fw=dl>2&&ap>ed/10*9;if fy||fw{break;}ed=ap;}prices}fn excess(k:&[i32],y:i32)->i64{let(mut aw,mut ay)=(0,0);
for&d in k{aw+=i32::from(d>y);ay+=i32::from(d<y);}let half=(k.len()as i32+1)/2;i64::from((aw-half).max(0)-(ay-half).max(0))}
fn median(k:&[i32],mut y:i64,mut am:i64,mut v:f64)->i32{let(mut bg,mut bd)=(-SAFE_PRICE,SAFE_PRICE);while am!=0&&bg<bd{if am>0{
bg=bd.min(y+1);}else{bd=bg.max(y-1);}y+=(am as f64*v)as i64+am.signum();if y<bg||y>bd{y=(bg+bd)/2;}let gl=am;am=excess(k,y as i32);
let hl=2*am/gl>0;if hl{v=(2.0*v+0.01).min(1e9);}}y as i32}}mod ties{use std::mem;use super::bits::{self,Bits};use super::flow::Flow;
use super::graph::Line;pub fn drain(flow:&mut Flow){while let Some(mut layers)=layers(flow){for j in flow.graph.lines(){drain_line(flow,&mut layers,j);
}}}fn drain_line(flow:&mut Flow,layers:&mut[Bits],j:Line){let graph=flow.graph;let mut path:Vec<Line> =vec![j];while flow.f[j]>0&&!path.is_empty(){
let line=path[path.len()-1];if flow.f[line]<0{flow.push_path(&path);path.truncate(1);}else if let Some(next)=graph.first_of(&layers[path.len()],line,open_ties(flow,line)){
path.push(next);}else{path.pop();graph.put(&mut layers[path.len()],line,false);}}}fn open_ties<'a>(flow:&'a Flow,line:Line)->impl Iterator<Item=u64>+'a{
let w=flow.ties.row(line).iter().zip(flow.l.row(line));w.map(|(ties,l)|ties&!l)}fn layers(flow:&Flow)->Option<Vec<Bits>>{
let graph=flow.graph;let has_surplus=|line:Line|flow.f[line]>0;let mut cz:Vec<Line> =graph.lines().filter(|&line|has_surplus(line)).collect();
let mut bi=graph.set_of(has_surplus);let mut layers:Vec<Bits> =vec![bi.clone()];let mut ep=false;while!cz.is_empty(){let mut ef=Bits::new(2,graph.size);
for line in mem::take(&mut cz){ep|=flow.f[line]<0;let b=graph.across(line).start;let side=graph.side(b);for(at,(open,bi))in open_ties(flow,line).zip(bi.row_mut(side)).enumerate(){
for g in bits::ones(at,open&!*bi){cz.push(b+g);ef.set(side,g,true);}*bi|=open;}}layers.push(ef);}ep.then_some(layers)}}mod trail{
use std::iter;use super::bits::Bits;use super::graph::{Graph,Line};#[derive(Clone,Default)]struct Cursor{word:u64,cy:u16,df:u16,bw:Option<u16>}
pub fn lines<'a>(graph:&'a Graph,mut moves:Bits,end:Line)->impl Iterator<Item=Line>+'a{let mut br=save_last_exits(graph,&mut moves,end);
let mut line=graph.ch;iter::from_fn(move||{let m=&mut br[line];while m.word==0{if let Some(&word)=moves.row(line).get(usize::from(m.df)){
m.cy=graph.across(line).start as u16+m.df*64;m.word=word;m.df+=1;}else{debug_assert!(m.bw.is_some()||line==end);m.cy=m.bw.take()?;
m.word=1;}}line=usize::from(m.cy)+m.word.trailing_zeros()as usize;m.word&=m.word-1;Some(line)})}fn save_last_exits(graph:&Graph,moves:&mut Bits,end:Line)->Vec<Cursor>{
let mut br:Vec<Cursor> =vec![Cursor::default();graph.lines().len()];let mut et=graph.set_of(|line|line==end);let mut da=true;
while da{da=false;for(line,m)in br.iter_mut().enumerate(){if line==end||m.bw.is_some(){continue;}if let Some(to)=graph.first_of(&et,line,moves.row(line).iter().copied()){
moves.set(line,graph.index(to),false);graph.put(&mut et,line,true);m.bw=Some(to as u16);da=true;}}}br}}}mod output{use std::io::{
self,Write};use crate::checkers::Square;const BUFFER_BYTES:usize=1<<16;const LABEL_BYTES:usize=8;struct Label{q:[u8;LABEL_BYTES],e:usize}
impl Label{fn new(number:usize,cg:u8)->Label{let mut q=[cg;LABEL_BYTES];let _=write!(&mut q[..],"{number}");let digits=q.iter().filter(|&&a|a!=cg).count();
Label{q,e:digits+1}}}pub fn moves(lines:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let gz=|line:usize|Label::new(line%size,b' ');
let gk:Vec<Label> =(0..2*size).map(gz).collect();write_labels(lines.map(|line|[&gk[line]]))}pub fn chain(dk:&[Square],size:usize)->io::Result<()>{
let spell_all=|cg:u8|->Vec<Label>{(0..=size).map(|number|Label::new(number,cg)).collect()};let(z,cs)=(spell_all(b' '),spell_all(b'\n'));
write_labels(dk.iter().map(|square|{[&z[usize::from(square.row)],&cs[usize::from(square.column)],]}))}fn write_labels<'a,const GROUP:usize>(ao:impl Iterator<Item=[&'a Label;
GROUP]>,)->io::Result<()>{let mut cq=[0;BUFFER_BYTES];let mut av=0;for bb in ao{if av>BUFFER_BYTES-GROUP*LABEL_BYTES{io::stdout().write_all(&cq[..av])?;
av=0;}for ec in bb{cq[av..][..LABEL_BYTES].copy_from_slice(&ec.q);av+=ec.e;}}io::stdout().write_all(&cq[..av.saturating_sub(1)])?;
writeln!(io::stdout())}}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};
const MAX_BYTES:u64=256<<20;const MAX_LINE_BYTES:u64=64<<20;const BUFFER_BYTES:usize=1<<15;pub fn is_separator(a:u8)->bool{
b" \t\r\n,;|\"\x1a".contains(&a)}pub struct TextLine{pub number:usize,pub text:Vec<u8>,pub is_plain:bool}impl TextLine{pub fn error(&self,h:usize,cause:&str)->String{
format!("line {}, column {}: {cause}",self.number,h+1)}pub fn stray(&self,h:usize)->String{let t:Vec<u8> =self.text[h..].iter().take(4).copied().collect();
let character=String::from_utf8_lossy(&t).chars().next().unwrap_or(' ');self.error(h,&format!("stray character {character:?}"))}
pub fn offset_of(&self,gx:&[u8])->usize{gx.as_ptr()as usize-self.text.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{
let ab=self.text[from..].iter();from+ab.take_while(|&&a|is_separator(a)).count()}}pub struct Lines{j:Box<dyn BufRead>,ei:u8,cr:u64,bx:usize,r:Option<Vec<u8>>}
pub fn open(x:Option<&OsStr>,r:bool)->Result<Lines,String>{let mut ce:Box<dyn Read> =Box::new(io::stdin());if let Some(name)=x{
let x=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;check_length(x.metadata().map_or(0,|ew|ew.len()))?;
ce=Box::new(x);}let mut t:Vec<u8> =Vec::with_capacity(BUFFER_BYTES);let mut start=ce.by_ref().take(BUFFER_BYTES as u64);if start.read_to_end(&mut t).map_err(failed)?<BUFFER_BYTES{
ce=Box::new(io::empty());}let count=|hk:u8|t.iter().filter(|&&a|a==hk).count();let hg=t.contains(&b'\r')&&count(b'\r')>2*count(b'\n');
let bn:Option<fn([u8;2])->u16> =match t[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let q=Cursor::new(t).chain(BufReader::with_capacity(BUFFER_BYTES,ce));Ok(Lines{j:match bn{Some(bn)=>Box::new(BufReader::new(Utf16{
q,bn})),None=>Box::new(q)},ei:if hg{b'\r'}else{b'\n'},cr:0,bx:0,r:r.then(Vec::new)})}fn failed(error:io::Error)->String{format!("cannot read the input: {error}")}
fn check_length(q:u64)->Result<(),String>{if q>MAX_BYTES{return Err("the input is past the limit of 256 MiB".into());}Ok(())}
struct Utf16<Bytes>{q:Bytes,bn:fn([u8;2])->u16}impl<Bytes:Read>Read for Utf16<Bytes>{fn read(&mut self,el:&mut[u8])->io::Result<usize>{
let mut cb:Vec<u8> =Vec::new();let dh=(el.len()/3*2)as u64;self.q.by_ref().take(dh).read_to_end(&mut cb)?;let mut e=0;for em in cb.chunks(2){
let hf=(self.bn)([em[0],em.get(1).copied().unwrap_or(0)]);let character=char::from_u32(hf.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
e+=character.encode_utf8(&mut el[e..]).len();}Ok(e)}}fn make_plain(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){
3}else{0};let mut dq=0;while read<text.len(){let(a,e)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[dq]=a;dq+=1;read+=e;}text.truncate(dq);}impl Lines{pub fn read(&mut self)->Result<Option<TextLine>,String>{let mut text:Vec<u8> =Vec::new();
while self.read_raw(&mut text)?{trim_end(&mut text);let is_plain=text.iter().fold(1,|all,&a|all&u8::from(is_plain(a)))==1;
if!is_plain{make_plain(&mut text);text.truncate(comment_start(&text));trim_end(&mut text);}if text.is_empty(){continue;}if let Some(r)=&mut self.r{
r.try_reserve(text.len()+1).map_err(|_|"out of memory for --echo")?;r.extend_from_slice(&text);r.push(b'\n');}let number=self.bx;
return Ok(Some(TextLine{number,text,is_plain}));}Ok(None)}fn read_raw(&mut self,text:&mut Vec<u8>)->Result<bool,String>{let mut j=self.j.by_ref().take(MAX_LINE_BYTES);
let e=j.read_until(self.ei,text).map_err(failed)?as u64;self.bx+=1;self.cr+=e;check_length(self.cr)?;if e==MAX_LINE_BYTES{
return Err(format!("line {} is past the limit of 64 MiB",self.bx));}Ok(e>0)}pub fn into_echo(self)->Vec<u8>{self.r.unwrap_or_default()}
}fn trim_end(text:&mut Vec<u8>){let last=text.iter().rposition(|&a|!is_separator(a));text.truncate(last.map_or(0,|last|last+1));
}fn is_plain(a:u8)->bool{let gg=(a==b'+')|(a==b'-');a.is_ascii_digit()|gg|(a==b' ')|(a==b'K')|(a==b'o')}fn comment_start(text:&[u8])->usize{
let eb=text.iter().take_while(|a|a.is_ascii_whitespace()).count();if text[eb..].starts_with(b"```")||text[eb..].starts_with(b"~~~"){
return 0;}let ha=|&at:&usize|{matches!(text[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||is_separator(text[at-1]))};(0..text.len()).find(ha).unwrap_or(text.len())}
}
