//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::bh(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::ep(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,DG};use crate::checkers::{DH,CB};use crate::grid::AP;use crate::text::{
DA,V,bm};use crate::{marks,maxit};const LV:RangeInclusive<usize> =1..=maxit::DW;const LR:RangeInclusive<usize> =4..=5000;pub enum CX{Maxit(AP<i32>),Checkers(AP<u8>)}
const ANSWER_HINT:&str="this looks like an answer, not a board";pub fn read(e:&mut DA)->Result<CX,String>{let mut g=e.read()?.ok_or("the input is empty")?;
while oe(&g){let hp=g.text.eq_ignore_ascii_case(b"impossible");g=e.read()?.ok_or(if hp{ANSWER_HINT}else{"the input holds no board"})?;}let dp=e.read()?;
let hp=nx(&g,dp.as_ref());match DZ::find(g,dp,e).and_then(pi){Err(error)if hp=>Err(format!("{error}; {ANSWER_HINT}")),board=>board}}fn pi(bv:DZ)->Result<CX,String>{
let missing=|what:&str|Err(format!("the board has no {what}"));if kg(&bv.a.text){let mut ek=false;let cg=bv.read(LV,|a,t|{cells::pg(a,t,&mut ek)}
)?;if!ek{return missing("start cell (0)");}return Ok(CX::Maxit(cg));}match bv.read(LR,cells::pj)?{board if!board.cells.contains(&DH)=>missing("king (K)"),board if!board.cells.contains(&CB)=>missing("opponent (o)"),board=>Ok(CX::Checkers(board))}
}fn oe(a:&V)->bool{let od=|&&d:&&u8|{d>=0x7f||(d.is_ascii_alphabetic()&&cells::bi(d).is_none())};let ku=gn(&a.text).filter(od).count();let pw=b"+-:@0123456789".contains(&a.text[a.skip(0)]);
let nt=!pw||2*ku>gn(&a.text).count();ku>0&&nt&&!a.text.contains(&0)}fn gn(text:&[u8])->impl Iterator<Item=&u8>{text.iter().filter(|&&d|!bm(d))}
fn de(text:&[u8])->impl Iterator<Item=Option<u64>>+'_{let bq=text.split(|&d|bm(d)).filter(|word|!word.is_empty());bq.map(|word|{let DG{l,s}=cells::co(word);
(s==word.len()).then_some(l)})}fn jp(a:&V)->u64{let text=&a.text[a.skip(0)..];let ca=&text[cells::co(text).s..];(if kg(ca){de(ca).count()}else{
gn(ca).count()})as u64}fn nx(g:&V,dp:Option<&V>)->bool{let is_square=|a:&V|{de(&a.text).map(|number|number>Some(0)).eq([true;2])};if let Some(dp)=dp{
return is_square(g)&&is_square(dp);}let el=de(&g.text).try_fold(1,|el,x|Some(x?.max(el)));matches!(el,Some(el)if de(&g.text).count()as u64>=2*el)}
fn oy(no:&V,row:&V)->bool{match de(&row.text).next(){Some(Some(g@0..=1))=>{de(&no.text).eq((g..g+jp(row)).map(Some))}_=>false}}fn kg(row:&[u8])->bool{
const MC:usize=64;let qe=gn(row).take(MC);let qf=qe.map(|&d|match d{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::bi(d).is_some())});qf.sum::<i32>()>=0}
struct DZ<'a>{size:Option<usize>,ij:String,a:V,next:Option<V>,ca:&'a mut DA}impl<'a>DZ<'a>{fn find(mut a:V,mut next:Option<V>,ca:&'a mut DA,)->Result<DZ<'a>,String>{
let g=a.skip(0);let DG{l,s}=cells::co(&a.text[g..]);let end=g+s;let ij=a.error(g,"");let mut size=Some(l.min(u32::MAX.into())as usize);let oh=|next:&V|{
let cells=jp(&a);l.checked_mul(l)==Some(cells)&&de(&next.text).count()as u64!=cells+1};if end==a.text.len(){a=next.ok_or_else(||a.error(end,"the input ends after the size"))?;
next=ca.read()?;}else if s>0&&bm(a.text[end])&&next.iter().all(oh){a.text[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|oy(&a,next)){
return Err(a.error(a.skip(0),cells::JA));}Ok(DZ{size,ij,a,next,ca})}fn read<Cell>(mut self,dr:RangeInclusive<usize>,mut read_row:impl FnMut(&V,&mut Vec<Cell>)->Result<(),String>,)->Result<AP<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.jm(size,&dr)?;cells.reserve(size*size);}let mut bp:Option<marks::GV> =None;
marks::jj(&self.a,&mut bp)?;read_row(&self.a,&mut cells)?;let size=self.size.unwrap_or(cells.len());self.jm(size,&dr)?;let of=cells.len()==size*size||(cells.len()>size&&self.next.is_none());
let width=if of{size*size}else{size};self.jn(width,cells.len())?;while cells.len()<size*size{let ji=cells.len();self.a=match self.next{Some(next)=>next,None=>{
let cause=format!("the board ends after row {} of {size}",ji/size);return Err(self.a.error(self.a.text.len(),&cause));}};marks::jj(&self.a,&mut bp)?;
read_row(&self.a,&mut cells)?;self.next=self.ca.read()?;self.jn(width,cells.len()-ji)?;}match self.next{Some(jv)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(jv.error(jv.skip(0),cause))}None=>Ok(AP{size,cells})}}fn jm(&self,size:usize,dr:&RangeInclusive<usize>)->Result<(),String>{if dr.contains(&size){
return Ok(());}let(place,least,most)=(&self.ij,dr.start(),dr.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn jn(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.a.error(self.a.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{CY,DH,CZ,CB};use crate::maxit::MAX_VALUE;use crate::text::{
V,bm};pub const JA:&str="the rows are numbered: remove the row and column numbers";pub struct DG{pub l:u64,pub s:usize}pub fn co(text:&[u8])->DG{
let s=text.iter().take_while(|d|d.is_ascii_digit()).count();let append=|l:u64,d:&u8|l.min(MAX_VALUE.into())*10+u64::from(d-b'0');let l=text[..s].iter().fold(0,append);
DG{l,s}}pub fn pg(a:&V,cells:&mut Vec<i32>,ek:&mut bool,)->Result<(),String>{let text=&a.text[..];let mut aa=0;while aa<text.len(){while let Some(bh)=pa(&text[aa..]){
let l=|p:&[u8]|bb(p[0])*i32::from(p[1]-b'0');cells.extend(bh.chunks_exact(3).map(l));aa+=bh.len();}cells.extend(iter::from_fn(||po(text,&mut aa)));
let g=a.skip(aa);let(l,end)=mn(a,g)?;if l==0&&*ek{return Err(a.error(g,"a second start cell: only one cell may be 0"));}*ek|=l==0;cells.push(l);
aa=end+1;}Ok(())}fn mn(a:&V,g:usize)->Result<(i32,usize),String>{let text=&a.text[..];let je=g+usize::from(b"+-".contains(&text[g]));let DG{l,s}
=co(&text[je..]);let end=je+s;if text[g..].starts_with(b"::")||text[g..].starts_with(b"@@"){let cause="solve takes full fields only; `check --complete` finishes positions";
Err(a.error(g,cause))}else if end<text.len()&&!bm(text[end]){Err(a.im(end))}else if s==0{Err(a.im(g))}else if l>MAX_VALUE.into(){Err(a.error(g,&format!("the value is past the limit of {MAX_VALUE}"),))}
else{Ok((l as i32*if text[g]==b'-'{-1}else{1},end))}}fn pa(text:&[u8])->Option<&[u8]>{const GS:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const MA:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let bh=text.get(..GS.len())?;let is_bad=|at:usize|(bh[at]<GS[at])|(bh[at]>MA[at])|(bh[at]==b',');
let mm=(0..GS.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(mm==0).then_some(bh)}fn bb(d:u8)->i32{i32::from(b',')-i32::from(d)}fn po(text:&[u8],aa:&mut usize)->Option<i32>{
const FF:u64=0x0101_0101_0101_0101;let mut ar=[0;8];ar.copy_from_slice(text.get(*aa+1..*aa+9)?);let(bb,word)=(bb(text[*aa]),u64::from_le_bytes(ar));
let js=(!word&(FF<<4)).trailing_zeros()/8*8;let fz=(word^(FF*u64::from(b'0'))).checked_shl(64-js)?;let me=(fz.wrapping_add(FF*6)|fz)&(FF*0xf0);
if me!=0||bb*bb!=1||fz==0{return None;}let gc=(fz.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;let nj=(gc.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;
let mut hw=nj.wrapping_mul((10_000<<32)|1)>>32;let mut end=*aa+1+js as usize/8;while*text.get(end)?!=b' '{let mv=char::from(text[end]).to_digit(10)?;
hw=Some(10*hw+u64::from(mv)).filter(|&l|l<=MAX_VALUE.into())?;end+=1;}*aa=end+1;Some(bb*hw as i32)}pub fn bi(d:u8)->Option<u8>{let mut il=[CZ,CY,DH,CB].iter().copied();
il.find(|bi|bi.eq_ignore_ascii_case(&d))}pub fn pj(a:&V,cells:&mut Vec<u8>)->Result<(),String>{let is_exact=|d:u8|(d==CZ)|(d==CY)|(d==DH)|(d==CB);
if a.text.iter().fold(1,|all,&d|all&u8::from(is_exact(d)))==1{cells.extend_from_slice(&a.text);return Ok(());}for(aa,&d)in a.text.iter().enumerate(){
if!bm(d){match bi(d){Some(bi)=>cells.push(bi),None if d.is_ascii_digit()&&aa==a.skip(0)=>{return Err(a.error(aa,JA));}None=>return Err(a.im(aa))}
}}Ok(())}}mod checkers{use crate::grid::AP;pub const CZ:u8=b'-';pub const CY:u8=b'+';pub const DH:u8=b'K';pub const CB:u8=b'o';const LU:[[i16;
2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct AH{pub row:u16,pub column:u16}impl AH{pub fn at(row:usize,column:usize)->AH{
AH{row:row as u16+1,column:column as u16+1}}fn mg(self,[dk,gg]:[i16;2])->AH{AH{row:(self.row as i16+dk)as u16,column:(self.column as i16+gg)as u16}
}fn ik(self,size:usize)->usize{usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}}pub fn ps(board:&AP<u8>)->Option<Vec<AH>>{let mut bv=board.cells.chunks(board.size).enumerate();
let(row,cells)=bv.find(|(_,cells)|cells.contains(&CB))?;let column=cells.iter().position(|&p|p==CB)?;let gb=mu(&board.cells);let mut ki:Vec<DI> =[row+column,row+column+2].iter().filter_map(|sum|DI::new(board,(row+1)%2,sum%4,gb)).collect();
ki.sort_by_key(|ol|ol.cu);ki.into_iter().find_map(DI::qh)}fn mu(cells:&[u8])->usize{let count=|mp:&[u8]|->u8{mp.iter().map(|&p|u8::from(p==CB)).sum()}
;cells.chunks(128).map(count).map(usize::from).sum()}struct DI{size:usize,cu:AH,he:usize,cf:Vec<u8>}impl DI{fn new(board:&AP<u8>,parity:usize,sum:usize,gb:usize)->Option<DI>{
let size=board.size;let oz=vec![CZ;size];let mr=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&oz);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&CB));
let mut cf:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut cu:Option<AH> =None;let(mut jt,mut kn)=(0,0);for row in(parity..size).step_by(2){let[ec,cells,ee]=[row.wrapping_sub(1),row,row+1].map(mr);
let nc=(sum+4-row%4)%4;for column in(nc..size).step_by(4){let(kk,gg)=(column.wrapping_sub(1),column+1);let jg=[opponent(ec,kk),opponent(ec,gg),opponent(ee,kk),opponent(ee,gg),];
let bi=AH::at(row,column);cf[bi.ik(size)]=jg.iter().rfold(0,|bits,gx|2*bits+gx);let hc=usize::from(jg.iter().sum::<u8>());jt+=hc;if(hc==0)|(cells[column]==CY){
kn+=hc%2;}else if cells[column]==DH&&cu.is_none(){cu=Some(bi);}else{return None;}}if kn>1{return None;}}(jt==2*gb).then_some(DI{size,cu:cu?,he:gb,cf}
)}fn qh(mut self)->Option<Vec<AH>>{let mut chain:Vec<AH> =vec![self.cu;self.he+1];let(mut h,mut hu)=(0,self.he);let mut db=self.cu;while h<hu{
let cf=&mut self.cf[db.ik(self.size)];if*cf==0{chain[hu]=db;hu-=1;h=h.checked_sub(1)?;db=chain[h];}else{let hr=cf.trailing_zeros()as usize;*cf^=1<<hr;
db=db.mg(LU[hr]);let fe=1<<(3-hr);self.cf[db.ik(self.size)]^=fe;h+=1;chain[h]=db;}}Some(chain)}}}mod cli{use std::env;use std::ffi::{OsStr,OsString}
;use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{self,CX};use crate::grid::AP;use crate::{checkers,colours,maxit,output,text}
;const LT:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const LY:f64=1e9;struct FK{br:Option<OsString>,bd:bool,cv:bool,go:Duration}impl FK{fn parse(mut jf:impl Iterator<Item=OsString>)->Result<FK,String>{
let mut bf=FK{br:None,bd:false,cv:false,go:maxit::LS};while let Some(ed)=jf.next(){let word=ed.to_string_lossy();let nv=word=="-"||!word.starts_with('-');
match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>bf.bd=true,("--verbose","")=>bf.cv=true,("--time-limit","")=>{bf.go=eu(&jf.next().unwrap_or_default())?;
}("--time-limit",l)=>bf.go=eu(l.as_ref())?,_ if nv&&bf.br.is_none()=>bf.br=Some(ed),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(bf)}}fn eu(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(eu)if(0.0..=LY).contains(&eu)=>{Ok(Duration::from_secs_f64(eu))}
_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn bh()->Result<(),String>{if env::args_os().any(|ed|ed=="--help"||ed=="-h"){
let _=io::stdout().write_all(LT.as_bytes());return Ok(());}let bf=FK::parse(env::args_os().skip(1))?;let bk=Instant::now()+bf.go;let br=bf.br.as_deref().filter(|&name|name!="-");
let mut e=text::open(br,bf.bd)?;let board=board::read(&mut e)?;let mz=io::stdout().write_all(&e.np());let ml=mz.and_then(|()|match board{CX::Maxit(cg)=>mk(&cg,bf.cv,bk),CX::Checkers(board)=>mj(&board,bf.cv)}
);match ml{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn ep(message:&str){let _=writeln!(io::stderr(),"solve: {message}");
}fn mk(cg:&AP<i32>,cv:bool,bk:Instant)->io::Result<()>{let graph=maxit::U::new(cg);let ex=maxit::pt(&graph,bk);if cv||ex.aj>0{let(mut score,mut from)=(0,graph.fb);
for to in ex.clone().e(&graph){score+=graph.ag(from,to);from=to;}let proof=if ex.aj==0{"proved optimal"}else{"not proved within --time-limit"}
;ep(&format!("score {score}, bound {}, {proof}",score+ex.aj));}output::ab(ex.e(&graph),cg.size)}fn mj(board:&AP<u8>,cv:bool)->io::Result<()>{
if let Some(checkers::AH{row,column})=colours::ne(board){ep(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let lo=checkers::ps(board);if cv{match&lo{Some(chain)=>ep(&format!("jumps: {}",chain.len()-1)),None=>ep("proved impossible")}}match lo{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}
}}mod colours{use crate::checkers::{CY,CZ,AH};use crate::grid::AP;pub fn ne(board:&AP<u8>)->Option<AH>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&p|p==CZ||p==CY)?;let oo=(empty/size+empty%size+usize::from(cells[empty]==CY))%2;let px:Vec<bool> =(0..=size).map(|at|at%2==oo).collect();
for(row,cells)in cells.chunks(size).enumerate(){let na=cells.iter().zip(&px[row%2..]);let mut jy=na.map(|(&p,&nw)|(p==CZ)!=nw);if jy.clone().fold(0,|any,hf|any|u8::from(hf))==1{
let column=jy.position(|hf|hf)?;return Some(AH::at(row,column));}}None}}mod grid{pub struct AP<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod marks{
use crate::text::{V,bm};#[derive(Clone,Copy,PartialEq)]pub struct GV{en:usize,fp:usize}pub fn jj(a:&V,qd:&mut Option<GV>)->Result<(),String>{
if a.fx{return Ok(());}jl(a,b',',b" \t;|\"")?;jl(a,b' ',b",;|\"")?;let nm=a.text[a.skip(0)..].contains(&b' ');let count=|aj:&[u8],marks:&[u8]|aj.iter().filter(|d|marks.contains(d)).count();
let width=|aj:&[u8]|match count(aj,b",;|"){0 if!nm=>count(aj,b"\t"),marks=>marks};let(en,cells)=a.text.split_at(a.skip(0));let kc=cells.split(|&d|!bm(d)).filter(|aj|!aj.is_empty());
let fp=kc.clone().map(width).min().unwrap_or(0);let mut empty=kc.clone().find(|aj|count(aj,b",;|")>1||width(aj)>fp.max(1));let bp=GV{en:count(en,b",;|"),fp}
;let ob=bp.en>0&&cells[0]==b'0';if fp>0&&!ob&&*qd.get_or_insert(bp)!=bp{empty=empty.or(Some(en));}match empty{Some(aj)=>Err(a.error(a.ko(aj),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn jl(a:&V,bu:u8,pc:&[u8])->Result<(),String>{let gd=a.text.split(|d|pc.contains(d));let gd=gd.filter(|es|es.iter().any(|&d|d!=bu));if gd.clone().nth(1).is_none(){
return Ok(());}for es in gd{let mut dm=es.split(|&d|d==bu).filter(|ej|!ej.is_empty());let bl=dm.next().unwrap_or(es);let co=bl.len()-usize::from(b"+-".contains(&bl[0]));
let count=dm.clone().count();if count==0||!dm.clone().flatten().all(u8::is_ascii_digit){continue;}let cause=if co<=3&&dm.all(|ej|ej.len()==3){
"a thousands mark: write each number as plain digits"}else if bu==b','&&count==1&&es.last()!=Some(&bu){"a decimal comma, or mixed separators: values are whole numbers"}
else{continue;};return Err(a.error(a.ko(bl)+bl.len(),cause));}Ok(())}}mod maxit{use std::time::{Duration,Instant};use self::bits::J;use self::flow::I;
pub use self::graph::U;use self::graph::B;use self::parity::{CM,DY};use self::paths::BC;pub const DW:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub const LS:Duration=Duration::from_secs(2);const MB:usize=5;const LQ:i64=4*(DW*DW)as i64*MAX_VALUE as i64;#[derive(Clone,Default)]pub struct EA{
ab:J,end:B,pub aj:i64}impl EA{pub fn e<'a>(self,graph:&'a U)->impl Iterator<Item=B>+'a{trail::e(graph,self.ab,self.end)}}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct DV{
o:i64,a:B}pub fn pt(graph:&U,bk:Instant)->EA{let mut w=BC::new(graph);let nd=[graph.fa,graph.fb][graph.size%2];let mut flow=balance::mo(graph,&mut w,nd);
let mut by=by(&flow,&mut w);let mut ey=JC{w,bk,fo:EA::default(),bx:None};while let Some(eh)=by.pop(){if Some(eh.o)<=ey.bx{continue;}flow.ow(eh.a);
if let(Err(CC{o}),Some(score))=(ey.qa(&mut flow,eh.o),ey.bx,){let mq=by.iter().map(|m|m.o);ey.fo.aj=mq.fold(o.max(score),i64::max)-score;break;
}}ey.fo}fn by(flow:&I,w:&mut BC)->Vec<DV>{let graph=flow.graph;if flow.end==graph.fa{return vec![DV{o:flow.o,a:flow.end}];}let aq=flow.o+flow.c[flow.end];
let mut by:Vec<DV> =Vec::new();for(a,r)in w.mw(flow,flow.end){if a!=graph.fa{let o=aq-flow.c[a]-r;by.push(DV{o,a});}}by.sort_unstable();let ns=|eh:&DV|flow.an(eh.a).count()<2;
if let Some(my)=by.iter().rposition(ns){by[my..].rotate_left(1);}by}struct CC{o:i64}struct JC{w:BC,bk:Instant,fo:EA,bx:Option<i64>}impl JC{fn qa(&mut self,flow:&mut I,o:i64)->Result<(),CC>{
if self.ke(){return Err(CC{o});}else if!balance::ic(flow,&mut self.w,self.bx)||self.ld(flow,MB){return Ok(());}self.jz(flow)}fn ld(&mut self,flow:&I,jr:usize)->bool{
let end=flow.end;let an:Vec<B> =flow.an(end).collect();if an.is_empty(){self.hs(flow.o,flow.ab(),end);return true;}else if an.len()>2*jr{return false;
}[(end,an[0]),(an[0],end)].iter().all(|&(from,to)|{let mut flow=flow.clone();flow.kt(from,to);!balance::ic(&mut flow,&mut self.w,self.bx)||self.ld(&flow,jr-1)}
)}fn jz(&mut self,flow:&I)->Result<(),CC>{let(end,o)=(flow.end,flow.o);let an=flow.an(end).count();if an==0{self.hs(o,flow.ab(),end);}else if let Some(hk)=self.nl(flow.clone(),an/4){
self.jz(&hk).map_err(|_|CC{o})?;}let dn=self.bx.map_or(LQ,|score|o-score);if dn>0{let mut parity=DY::new(flow);let pd=parity.fill(dn,self.bx.and(Some(self.bk)));
let o=o-parity.mt();match pd{CM::Filled=>self.hs(o,parity.nq(),end),CM::Beaten=>{}CM::CC=>return Err(CC{o})}}Ok(())}fn nl<'a>(&mut self,mut flow:I<'a>,an:usize)->Option<I<'a>>{
while flow.an(flow.end).count()>an{let m=flow.an(flow.end).next()?;flow.kt(flow.end,m);if self.ke()||!balance::ic(&mut flow,&mut self.w,self.bx){
return None;}}Some(flow)}fn ke(&self)->bool{self.bx.is_some()&&Instant::now()>=self.bk}fn hs(&mut self,score:i64,ab:J,end:B){self.bx=Some(score);
self.fo=EA{ab,end,aj:0};}}mod balance{use super::flow::I;use super::graph::{U,B};use super::paths::BC;use super::{prices,ties};const LX:usize=99;
pub fn mo<'a>(graph:&'a U,w:&mut BC,end:B)->I<'a>{let mut flow=I::new(graph,end,prices::hk(graph));ties::drain(&mut flow);let mut eg=flow.c.clone();
let mut em=i32::MAX;let mut hv=0;let mut lc=0;while lb(&mut flow,w,None)==CN::Dear{lh(&mut flow,w);let cr:i32=flow.y.iter().map(|y|y.abs()).sum();
let qk=graph.e().len()/if hv>0&&lc<3{8}else{2};if hv<LX&&cr as usize>qk{if cr>em{eg.clone_from(&flow.c);lc+=1;}let on=om(&flow,&eg);eg=flow.c;
flow=on;hv+=1;}else{flow.ip(|_,_,_,_|());}em=cr;ties::drain(&mut flow);}flow}pub fn ic(flow:&mut I,w:&mut BC,gp:Option<i64>)->bool{loop{match lb(flow,w,gp){
CN::Balanced=>return Some(flow.o)>gp,CN::Stuck=>return false,CN::Dear=>{lh(flow,w);flow.ip(|_,_,_,_|());ties::drain(flow);}}}}#[derive(PartialEq)]enum CN{
Balanced,Dear,Stuck}fn lb(flow:&mut I,w:&mut BC,gp:Option<i64>)->CN{let e=flow.graph.e().len();let mi=flow.graph.size.pow(2)/4+10_000;let mut it=0;
while let Some(ad)=(it..e).chain(0..it).find(|&a|flow.y[a]>0){if w.ei>mi{w.ei=0;return CN::Dear;}let dn=gp.map(|score|flow.o-score);match w.n(flow,ad,dn){
Some(n)=>flow.kv(&n),None=>return CN::Stuck}it=ad+1;}CN::Balanced}fn lh(flow:&mut I,w:&mut BC){let ez:Vec<B> =flow.graph.e().filter(|&a|flow.y[a]>0).collect();
w.py(flow,&ez);w.ei=0;}fn om<'a>(flow:&I<'a>,eg:&[i64])->I<'a>{let gl=flow.c.iter().zip(eg);let gl:Vec<i64> =gl.map(|(now,hd)|now-hd).collect();
let(bn,ch)=prices::ll(&gl,prices::JB);let mh=flow.c.iter().zip(gl).map(|(now,bw)|now+bw.clamp(bn,ch)-bn).collect();I::new(flow.graph,flow.end,prices::kx(flow.graph,mh,0))}
}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct J{ck:usize,bq:Vec<u64>}impl J{pub fn new(bv:usize,hb:usize)->J{let ck=(hb-1)/64+1;
let bq=vec![0;bv*ck];J{ck,bq}}pub fn row(&self,row:usize)->&[u64]{&self.bq[row*self.ck..][..self.ck]}pub fn ig(&mut self,row:usize)->&mut[u64]{
&mut self.bq[row*self.ck..][..self.ck]}pub fn count(&self,row:usize)->usize{self.row(row).iter().map(|word|word.count_ones()as usize).sum()}pub fn get(&self,row:usize,column:usize)->bool{
(self.bq[row*self.ck+column/64]>>(column%64))&1==1}pub fn z(&mut self,row:usize,column:usize,l:bool){let word=&mut self.bq[row*self.ck+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(l)<<(column%64));}pub fn bu(&mut self,row:usize,t:&[i32],test:impl Fn(i32)->bool){let bits:[u32;32]=array::from_fn(|x|1<<x);
let half=|t:&[i32]|{let mf=|all:u32,(&l,&gx):(&i32,&u32)|all|if test(l){gx}else{0};u64::from(t.iter().zip(&bits).fold(0,mf))};for(word,t)in self.ig(row).iter_mut().zip(t.chunks(64)){
*word=match t.len(){64=>half(&t[..32])|(half(&t[32..])<<32),_=>half(t)|(half(t.get(32..).unwrap_or(&[]))<<32)};}}}pub fn ga(x:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=x*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{use super::bits::{self,J}
;use super::graph::{U,B};use super::prices::{self,DJ};const FJ:usize=16;#[derive(Clone,Copy)]pub struct GT{pub to:u32,pub ag:i32}#[derive(Clone)]pub struct I<'a>{
pub graph:&'a U<'a>,pub end:B,pub ai:J,gw:Vec<(B,B)>,pub y:Vec<i32>,pub c:Vec<i64>,pub o:i64,pub ties:J,pub ac:Vec<Vec<GT>>,pub fv:Vec<i64>,windows:Vec<i32>}
impl<'a>I<'a>{pub fn new(graph:&'a U,end:B,c:Vec<i64>)->I<'a>{let(size,e)=(graph.size,graph.e().len());let mut flow=I{graph,end,ai:J::new(e,size),gw:Vec::new(),y:vec![0;
e],c,o:0,ties:J::new(e,size),ac:vec![Vec::new();e],fv:vec![0;e],windows:Vec::new()};flow.windows=vec![prices::lm(graph,&flow.c,FJ);e];let mut kb=J::new(1,size);
flow.ip(|flow,a,al,c|{flow.ai.bu(a,al,|er|er>c);kb.bu(0,graph.be(a),|ag|ag>0);flow.y[a]=size as i32;for(at,ai)in flow.ai.ig(a).iter_mut().enumerate(){
*ai|=flow.ties.row(a)[at]&kb.row(0)[at];flow.y[a]-=2*ai.count_ones()as i32;}});let(row,column)=(graph.fb,graph.fa);for(from,to)in[(row,column),(column,row)]{
flow.y[from]+=if flow.cs(from,to){1}else{-1};flow.jh(from,to);}flow.y[row]+=1;flow.y[end]-=1;flow}pub fn ip(&mut self,mut visit:impl FnMut(&mut Self,B,&[i32],i32)){
let graph=self.graph;let cj=DJ::new(&self.c);let mut al:Vec<i32> =Vec::new();let mut ac=J::new(1,graph.size);for a in graph.e(){let c=self.c[a]-cj.al(graph,a,&mut al);
let iu=c as i32;self.ties.bu(a,&al,|er|er==iu);if!cj.is_exact||c!=iu.into(){for to in graph.bj(a){self.ties.z(a,graph.x(to),self.ib(a,to)==0);
}}let aw=self.nf(a,&al,iu,&mut ac);self.fv[a]=self.c[a]-i64::from(aw);self.oq(a,if aw>0{ac.row(0)}else{&[]});visit(self,a,&al,prices::ih(c));
}}fn nf(&mut self,a:B,al:&[i32],c:i32,ac:&mut J)->i32{const IZ:i32=1<<30;let(least,most)=(FJ/2,FJ*4);if self.ties.count(a)>most{return 0;}let aw=&mut self.windows[a];
let(mut li,mut gq)=(0,IZ);loop{*aw=(*aw).clamp(1,gq-1);let(ot,width)=(c.wrapping_sub(*aw-1),2**aw as u32-1);ac.bu(0,al,|er|{(er.wrapping_sub(ot)as u32)<width}
);match ac.count(0){count if count>most&&*aw>1=>gq=*aw,count if count<least.min(al.len())&&*aw<gq/4=>{li=*aw}_=>return*aw}*aw=if gq==IZ{*aw*4}
else{li.max(*aw/4)};}}fn oq(&mut self,a:B,cells:&[u64]){let(be,g)=(self.graph.be(a),self.graph.bj(a).start);self.ac[a].clear();self.ac[a].reserve(FJ*3/2);
for(at,&word)in cells.iter().enumerate(){self.ac[a].extend(bits::ga(at,word).map(|p|GT{to:(g+p)as u32,ag:be[p]}));}}pub fn cs(&self,from:B,to:B)->bool{
self.ai.get(from,self.graph.x(to))}pub fn an(&self,a:B)->impl Iterator<Item=B>+'_{let og=move|&to:&B|!self.cs(a,to)&&!self.cs(to,a);self.graph.bj(a).filter(og)}
pub fn ab(&self)->J{let mut ab=self.ai.clone();for&(from,to)in&self.gw{ab.z(from,self.graph.x(to),false);}ab}fn ib(&self,from:B,to:B)->i64{self.graph.ag(from,to)+self.c[to]-self.c[from]}
fn jh(&mut self,from:B,to:B){self.ai.z(from,self.graph.x(to),true);self.gw.push((from,to));}fn pk(&mut self,from:B,to:B){self.ai.z(from,self.graph.x(to),false);
let(ag,to)=(self.graph.ag(from,to)as i32,to as u32);let ac=&mut self.ac[from];if self.c[from]>self.fv[from]&&ac.iter().all(|ac|ac.to!=to){ac.push(GT{
to,ag});}}fn push(&mut self,from:B,to:B){if self.cs(to,from){self.pk(to,from);}else{self.ai.z(from,self.graph.x(to),true);}self.y[from]-=1;self.y[to]+=1;
}pub fn kv(&mut self,n:&[B]){let ng=self.y[n[0]]>1&&self.y[n[n.len()-1]]< -1&&n.windows(2).all(|bw|self.cs(bw[1],bw[0]));for _ in 0..1+usize::from(ng){
for bw in n.windows(2){self.push(bw[0],bw[1]);}}}pub fn kt(&mut self,from:B,to:B){self.push(from,to);self.jh(to,from);}pub fn ow(&mut self,to:B){
self.y[self.end]+=1;self.y[to]-=1;self.o+=self.c[self.end]-self.c[to];self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{
self,J};use crate::grid::AP;pub type B=usize;pub struct U<'a>{pub size:usize,pub fb:B,pub fa:B,kz:&'a[i32],fr:Vec<i32>}impl U<'_>{pub fn new(cg:&AP<i32>)->U<'_>{
const DU:usize=8;let(size,cells)=(cg.size,&cg.cells);let mut fr:Vec<i32> =vec![0;size*size+DU];for h in(0..size).step_by(DU).rev(){let bv:[&[i32];
DU]=array::from_fn(|row|&cells[(h+row)%size*size..][..size]);for column in 0..size{let be:[i32;DU]=array::from_fn(|row|-bv[row][column]);fr[column*size+h..][..DU].copy_from_slice(&be);
}}let start=cells.iter().position(|&l|l==0).unwrap_or(0);U{size,fb:start/size,fa:size+start%size,kz:cells,fr}}pub fn e(&self)->Range<B>{0..2*self.size}
pub fn be(&self,a:B)->&[i32]{let ae=[self.kz,&self.fr][self.ae(a)];&ae[self.x(a)*self.size..][..self.size]}pub fn ag(&self,from:B,to:B)->i64{
self.be(from)[self.x(to)].into()}pub fn ae(&self,a:B)->usize{usize::from(a>=self.size)}pub fn x(&self,a:B)->usize{a-self.ae(a)*self.size}pub fn bj(&self,a:B)->Range<B>{
let g=(1-self.ae(a))*self.size;g..g+self.size}pub fn ii(&self,test:impl Fn(B)->bool)->J{let mut z=J::new(2,self.size);for a in self.e(){self.et(&mut z,a,test(a));
}z}pub fn et(&self,z:&mut J,a:B,ny:bool){z.z(self.ae(a),self.x(a),ny);}pub fn ka(&self,z:&J,a:B,cells:impl Iterator<Item=u64>,)->Option<B>{let mut bq=cells.zip(z.row(1-self.ae(a))).enumerate();
let p=bq.find_map(|(at,(cells,z))|bits::ga(at,cells&z).next())?;Some(self.bj(a).start+p)}}}mod parity{use std::cmp::Reverse;use std::collections::BinaryHeap;
use std::iter;use std::time::Instant;use super::bits::J;use super::flow::I;use super::graph::{U,B};#[derive(Clone,Copy,PartialEq)]struct K{a:B,m:B,ct:bool}
impl K{fn bz(a:B)->K{K{a,m:a,ct:true}}}type AX=usize;#[derive(Clone,Default)]struct DX{c:i64,az:i64,entry:Option<K>,bg:Option<AX>,e:usize,aq:Option<K>,au:Vec<(AX,K)>}
pub enum CM{Filled,Beaten,CC}pub struct DY<'a>{flow:&'a I<'a>,graph:&'a U<'a>,end:B,bo:J,hh:Vec<K>,bz:Vec<B>,q:Vec<DX>,hi:Vec<AX>,h:Vec<AX>,fq:Vec<i64>,next:Vec<Option<(i64,K)>>,ce:BinaryHeap<Reverse<(i64,B)>>,ds:Vec<B>,ak:i64}
impl<'a>DY<'a>{pub fn new(flow:&'a I<'a>)->DY<'a>{let(graph,end,e)=(flow.graph,flow.end,flow.c.len());let av=|c:&i64|DX{c:2*(c-flow.c[end]),e:1,..DX::default()}
;let bz:Vec<B> =flow.an(end).collect();let mut bo=flow.ab();for&a in&bz{bo.z(a,graph.x(end),true);}DY{flow,graph,end,bo,hh:Vec::new(),bz,q:flow.c.iter().map(av).collect(),hi:Vec::new(),h:graph.e().collect(),fq:vec![0;
e],next:vec![None;e],ce:BinaryHeap::new(),ds:Vec::new(),ak:0}}pub fn fill(&mut self,dn:i64,bk:Option<Instant>)->CM{let bt=2*dn-1;while let Some(&gh)=self.bz.last(){
if self.ak>=bt{return CM::Beaten;}else if bk.iter().any(|&bk|Instant::now()>=bk){return CM::CC;}self.w(gh,bt);}CM::Filled}pub fn mt(&self)->i64{
(self.ak+1)/2}pub fn nq(mut self)->J{for K{a,m,..}in self.hh{let(lg,fm)=(self.graph.x(m),self.graph.x(a));if self.bo.get(a,lg)&&self.bo.get(m,fm){
self.bo.z(a,lg,false);self.bo.z(m,fm,false);}}self.bo}fn w(&mut self,gh:B,bt:i64){self.pb();self.q.iter_mut().for_each(|av|av.az=0);self.next.fill(None);
self.ce.clear();self.ds.clear();self.ju(K::bz(gh));loop{let mut os=self.bz.iter().map(|&a|K::bz(a));if let Some(f)=os.find(|&f|self.hq(f)){self.bz.retain(|&a|a!=gh&&a!=f.a);
return self.nh(f);}while let Some(a)=self.ds.pop(){self.scan(a,bt);}let pr=self.q[self.h.len()..].iter().filter(|av|av.az<0);let lf=pr.map(|av|self.ak-av.c).fold(bt,i64::min);
match self.ce.pop(){Some(Reverse((ak,a)))if ak<lf=>{self.le(ak);self.ni(a);}_=>return self.le(lf)}}}fn le(&mut self,ak:i64){let bw=ak-self.ak;
if bw>0{self.ak=ak;for av in&mut self.q{av.c-=bw*av.az;}for(a,&h)in self.h.iter().enumerate().filter(|&(a,&h)|h!=a){self.fq[a]-=bw*self.q[h].az;
}}}fn ni(&mut self,a:B){if let Some((_,ay))=self.next[a].filter(|&(ef,_)|ef==self.ak){self.next[a]=None;let cq=self.df(ay);let(from,to)=(self.h[ay.a],self.h[cq.a]);
if self.q[to].az==0{return self.ju(cq);}else if from!=to||from==a{self.pq(ay);}self.ds.push(a);}}fn ju(&mut self,f:K){let id=self.h[f.a];self.q[id].az=-self.bb(id,f);
self.q[id].entry=Some(f);let e=if id==f.a{id..id+1}else{self.graph.e()};for a in e{if self.h[a]==id{self.next[a]=None;self.ds.push(a);}}}fn scan(&mut self,a:B,bt:i64){
let from=self.h[a];let(bj,prices)=(self.graph.bj(a),&self.flow.c);let al=self.graph.be(a).iter().zip(&prices[bj.clone()]);let nz=|&(_,(&ag,c)):&(B,(&i32,&i64))|{
(i64::from(ag)+c-prices[a]).abs()<=bt};for(m,(&ag,_))in bj.zip(al).filter(nz){let to=self.h[m];let kf=m==self.end;let is_pinned=||self.flow.cs(a,m)&&self.flow.cs(m,a);
if ag==0||to==from||(kf&&(from!=a||is_pinned())){continue;}let pp=self.q[a].c-self.q[m].c-2*i64::from(ag);for ct in[true,false]{let f=K{a,m,ct}
;if!self.hq(f){continue;}let cq=self.df(f);let gk=self.bb(a,f)*pp+self.bb(from,f)*self.fq[a]+self.bb(to,cq)*self.fq[m];let(hm,qg)=match self.q[to].az{
_ if kf=>(a,gk),0=>(m,gk),_ if!self.hq(cq)=>continue,_ if self.q[to].e<self.q[from].e=>(m,gk/2),_=>(a,gk/2)};let ef=self.ak+qg;if self.next[hm].iter().all(|&(oi,_)|ef<oi){
self.next[hm]=Some((ef,f));self.ce.push(Reverse((ef,hm)));}}}}fn df(&self,K{a,m,ct}:K,)->K{let(a,m)=if m==self.end{(a,m)}else{(m,a)};K{a,m,ct:!ct}
}fn hx(&self,f:K)->(B,usize){let(from,to)=if f.ct{(f.a,f.m)}else{(f.m,f.a)};(from,self.graph.x(to))}fn bb(&self,id:AX,f:K)->i64{let(from,p)=self.hx(f);
let oc=match self.q[id].aq{Some(aq)=>f!=aq,None=>f==K::bz(f.a)||self.bo.get(from,p)!=f.ct};2*i64::from(oc)-1}fn hq(&self,f:K)->bool{let id=self.h[f.a];
self.bb(id,f)==self.q[id].az}fn fe(&self,a:B)->Vec<K>{let entry=|a:B|self.q[self.h[a]].entry;let hd=|f:&K|entry(f.m).filter(|_|f.m!=f.a);iter::successors(entry(a),hd).collect()}
fn pq(&mut self,ay:K){let mut dk=self.fe(ay.a);let mut up=self.fe(self.df(ay).a);let mut aq:Option<K> =None;while!dk.is_empty()&&dk.last()==up.last(){
aq=dk.pop();up.pop();}let op=dk.iter().rev().map(|&f|self.df(f)).chain([ay]).chain(up);let au:Vec<(AX,K)> =op.map(|f|(self.h[f.a],f)).collect();
let id=self.hi.pop().unwrap_or(self.q.len());for&(af,_)in&au{self.q[af].bg=Some(id);}let mut e=0;for(a,h)in self.h.iter_mut().enumerate(){let af=&self.q[*h];
if af.bg.is_some(){if*h==a||af.az<0{self.ds.push(a);}*h=id;e+=1;}}for&(af,_)in&au{self.q[af].az=0;}self.q.resize(self.q.len().max(id+1),DX::default());
self.q[id]=DX{c:0,az:1,entry:aq,bg:None,e,aq,au};}fn pb(&mut self){let mut hz:Vec<AX> =self.h.clone();hz.sort_unstable();hz.dedup();let mut ia:Vec<(AX,AX)> =hz.iter().map(|&id|(id,id)).collect();
while let Some((id,h))=ia.pop(){let av=&mut self.q[id];if id==h{av.bg=None;}if id<self.h.len(){self.h[id]=h;}else if id==h&&av.c==0{ia.extend(av.au.drain(..).map(|(af,_)|(af,af)));
self.hi.push(id);}else{ia.extend(av.au.iter().map(|&(af,_)|(af,h)));}}}fn nh(&mut self,last:K){let mut n=self.fe(last.a);n.pop();let pz=n.iter().flat_map(|&f|[f,self.df(f)]).chain([last]);
let mut fd:Vec<(AX,K)> =pz.map(|f|(self.h[f.a],f)).collect();fd.retain(|&visit|self.kh(visit));while let Some((id,ay))=fd.pop(){self.pf(id,ay,&mut n,&mut fd);
}for&f in&n{let(from,p)=self.hx(f);let ln=self.bo.get(from,p);self.bo.z(from,p,!ln);if f.m==self.end{let(from,p)=self.hx(self.df(f));self.bo.z(from,p,ln);
}}self.hh.append(&mut n);}fn kh(&self,(id,f):(AX,K))->bool{self.q[id].aq.iter().any(|&aq|aq!=f)}fn pf(&mut self,id:AX,ay:K,n:&mut Vec<K>,fd:&mut Vec<(AX,K)>,){
let mut af=ay.a;while let Some(bg)=self.q[af].bg.filter(|&bg|bg!=id){af=bg;}let au=&self.q[id].au;let place=au.iter().take_while(|eo|eo.0!=af).count();
let nk=self.bb(af,au[place].1)==self.bb(af,ay);let mut km:Vec<(AX,K)> =vec![(af,ay)];for x in if nk{0..place}else{place..au.len()}{let(eo,next)=(au[x],au[(x+1)%au.len()].0);
n.push(eo.1);km.extend([eo,(next,self.df(eo.1))]);}fd.extend(km.into_iter().filter(|&visit|self.kh(visit)));self.q[id].au.rotate_left(place);
self.q[id].aq=Some(ay);}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::DW;use super::bits::{self,J}
;use super::flow::I;use super::graph::{U,B};const EB:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct AO(i64);impl AO{const FG:i64=(2*DW).next_power_of_two()as i64;
const IW:u32=AO::FG.trailing_zeros()+1;fn ew(r:i64,a:B)->AO{AO((r<<AO::IW)|a as i64)}fn gi(r:i64,a:B)->AO{AO(AO::ew(r,a).0|AO::FG)}fn r(self)->i64{
self.0>>AO::IW}fn nu(self)->bool{self.0&AO::FG!=0}fn a(self)->B{(self.0%AO::FG)as B}}#[derive(Default)]pub struct BC{r:Vec<i64>,bg:Vec<B>,dq:Vec<B>,gr:J,ce:BinaryHeap<Reverse<AO>>,bs:i64,dc:i64,gm:bool,ir:Option<B>,pub ei:usize}
impl BC{pub fn new(graph:&U)->BC{BC{r:vec![EB;graph.e().len()],bg:vec![0;graph.e().len()],gr:graph.ii(|_|true),..BC::default()}}pub fn n(&mut self,flow:&mut I,ad:B,bt:Option<i64>)->Option<Vec<B>>{
self.gm=true;self.bh(flow,&[ad],bt.unwrap_or(EB));let fm=|&a:&B|(a!=ad).then_some(self.bg[a]);let mut n:Vec<B> =iter::successors(Some(self.ir?),fm).collect();
n.reverse();self.ky(flow,self.dc);Some(n)}pub fn py(&mut self,flow:&mut I,ez:&[B]){self.gm=false;self.bh(flow,ez,EB);let nb=self.dq.last().map_or(0,|&a|self.r[a]);
self.ky(flow,nb);}pub fn mw(&mut self,flow:&I,ad:B)->Vec<(B,i64)>{self.gm=false;self.bh(flow,&[ad],EB);self.dq.iter().map(|&a|(a,self.r[a])).collect()}
fn ky(&self,flow:&mut I,s:i64){for&a in&self.dq{let jx=s-self.r[a];flow.c[a]-=jx;flow.o-=jx*i64::from(flow.y[a]);}}fn bh(&mut self,flow:&I,ez:&[B],bt:i64){
self.r.fill(EB);for a in self.dq.drain(..){flow.graph.et(&mut self.gr,a,true);}self.ce.clear();self.bs=0;self.dc=bt;self.ir=None;for&ad in ez{
self.ho(flow,ad,ad,0);}let mut la=0;while self.bs<self.dc{if let Some(&a)=self.dq.get(la){la+=1;self.pn(flow,a);continue;}let cp=match self.ce.pop(){
Some(Reverse(cp))if cp.r()<self.dc=>cp,_=>return};self.bs=cp.r();if cp.nu(){self.gi(flow,cp.a());}else if self.bs==self.r[cp.a()]{self.ew(flow.graph,cp.a());
}}}fn pn(&mut self,flow:&I,a:B){let(bs,c)=(self.bs,flow.c[a]);for ac in&flow.ac[a]{let to=ac.to as B;let ak=c-flow.c[to]-i64::from(ac.ag);let ie=self.r[to].min(self.dc)-bs;
if(ak as u64)<ie.max(0)as u64&&!flow.cs(a,to){self.ho(flow,a,to,bs+ak);}}let cq=bs+c-flow.fv[a];if cq<=bs{self.gi(flow,a);}else{self.ce.push(Reverse(AO::gi(cq,a)));
}}fn gi(&mut self,flow:&I,a:B){let(be,g)=(flow.graph.be(a),flow.graph.bj(a).start);let aq=self.r[a]+flow.c[a];for(at,ai)in flow.ai.row(a).iter().enumerate(){
self.ei+=2;for p in bits::ga(at,self.gr.row(flow.graph.ae(g))[at]&!ai){self.ei+=1;let to=g+p;let r=aq-flow.c[to]-i64::from(be[p]);if r<self.r[to].min(self.dc){
self.ho(flow,a,to,r);}}}}fn ho(&mut self,flow:&I,from:B,to:B,r:i64){self.r[to]=r;self.bg[to]=from;if self.gm&&flow.y[to]<0{self.ir=Some(to);self.dc=r;
}else if r==self.bs{self.ew(flow.graph,to);}else{self.ce.push(Reverse(AO::ew(r,to)));}}fn ew(&mut self,graph:&U,a:B){graph.et(&mut self.gr,a,false);
self.dq.push(a);}}}mod prices{use super::MAX_VALUE;use super::graph::{U,B};const FL:i64=1_100_000_000;const FI:i64=FL+MAX_VALUE as i64;pub const JB:usize=64;
pub struct DJ{ha:[i64;2],prices:Vec<i32>,pub is_exact:bool}impl DJ{pub fn new(prices:&[i64])->DJ{let mut cj=DJ{ha:[0;2],prices:Vec::new(),is_exact:true}
;for(ae,prices)in prices.chunks(prices.len()/2).enumerate(){let cd=cd(prices,usize::MAX);cj.ha[ae]=cd;cj.prices.extend(prices.iter().map(|c|(c-cd)as i32));
cj.is_exact&=prices.iter().all(|c|(c-cd).abs()<=FL);}cj}pub fn al(&self,graph:&U,a:B,al:&mut Vec<i32>)->i64{let ab=graph.be(a).iter().zip(&self.prices[graph.bj(a)]);
al.clear();al.extend(ab.map(|(ag,&c)|ag.wrapping_add(c)));self.ha[1-graph.ae(a)]}}pub fn ll(t:&[i64],is:usize)->(i64,i64){let(mut t,jq)=(t.to_vec(),t.len()/is);
let bn=*t.select_nth_unstable(jq).1;let last=t.len()-1;(bn,*t.select_nth_unstable(last-jq).1)}fn cd(prices:&[i64],is:usize)->i64{let(bn,ch)=ll(prices,is);
(bn+ch)/2}fn jo(prices:&mut[i64]){let cd=cd(prices,JB);for c in prices{*c=(*c).clamp(cd-FL,cd+FL);}}pub fn ih(c:i64)->i32{c.clamp(-FI-1,FI+1)as i32}
pub fn lm(graph:&U,prices:&[i64],ge:usize)->i32{const GU:usize=4;let fu=|fu:usize|{let row=fu/GU;let column=(fu.wrapping_mul(0x9e37_79b9)>>12)%graph.size;
let ib=graph.ag(row,graph.size+column)+prices[graph.size+column]-prices[row];ih(ib.abs())};let mut pl:Vec<i32> =(0..GU*graph.size).map(fu).collect();
*pl.select_nth_unstable(GU*ge.min(graph.size-1)).1}pub fn hk(graph:&U)->Vec<i64>{let mut hn:[i64;2]=[0;2];for a in graph.e(){hn[graph.ae(a)]+=dl(graph.be(a),0).abs();
}let fw=usize::from(hn[1]>hn[0]);kx(graph,vec![0;graph.e().len()],fw)}pub fn kx(graph:&U,mut prices:Vec<i64>,fw:usize)->Vec<i64>{const LZ:usize=40;
let(size,ge)=(graph.size,graph.size.min(16));jo(&mut prices[(1-fw)*size..][..size]);let mut t:Vec<i32> =Vec::new();let mut em=0;for iq in 0..LZ{
let bp=2.0*f64::from(lm(graph,&prices,ge))/ge as f64;let mut cr=0;let cj=DJ::new(&prices);let g=(fw+iq)%2*size;let ae=&mut prices[g..][..size];
for(a,c)in(g..).zip(ae.iter_mut()){let kq=cj.al(graph,a,&mut t);let ba=ih(*c-kq);let dl=dl(&t,ba);cr+=dl.unsigned_abs()as usize;*c=kq+i64::from(ov(&t,ba.into(),dl,bp));
}jo(ae);let nr=iq>0&&cr<=size;let nn=iq>2&&cr>em/10*9;if nr||nn{break;}em=cr;}prices}fn dl(t:&[i32],ba:i32)->i64{let(mut ec,mut ee)=(0,0);for&l in t{
ec+=i32::from(l>ba);ee+=i32::from(l<ba);}let half=(t.len()as i32+1)/2;i64::from((ec-half).max(0)-(ee-half).max(0))}fn ov(t:&[i32],mut ba:i64,mut dd:i64,mut bp:f64)->i32{
let(mut bn,mut ch)=(-FI,FI);while dd!=0&&bn<ch{if dd>0{bn=ch.min(ba+1);}else{ch=bn.max(ba-1);}ba+=(dd as f64*bp)as i64+dd.signum();if ba<bn||ba>ch{
ba=(bn+ch)/2;}let ok=dd;dd=dl(t,ba as i32);let qj=2*dd/ok>0;if qj{bp=(2.0*bp+0.01).min(1e9);}}ba as i32}}mod ties{use std::mem;use super::bits::{
self,J};use super::flow::I;use super::graph::B;pub fn drain(flow:&mut I){while let Some(mut ci)=ci(flow){for ad in flow.graph.e(){mx(flow,&mut ci,ad);
}}}fn mx(flow:&mut I,ci:&mut[J],ad:B){let graph=flow.graph;let mut n:Vec<B> =vec![ad];while flow.y[ad]>0&&!n.is_empty(){let a=n[n.len()-1];if flow.y[a]<0{
flow.kv(&n);n.truncate(1);}else if let Some(next)=graph.ka(&ci[n.len()],a,kp(flow,a)){n.push(next);}else{n.pop();graph.et(&mut ci[n.len()],a,false);
}}}fn kp<'a>(flow:&'a I,a:B)->impl Iterator<Item=u64>+'a{let bq=flow.ties.row(a).iter().zip(flow.ai.row(a));bq.map(|(ties,ai)|ties&!ai)}fn ci(flow:&I)->Option<Vec<J>>{
let graph=flow.graph;let has_surplus=|a:B|flow.y[a]>0;let mut hj:Vec<B> =graph.e().filter(|&a|has_surplus(a)).collect();let mut ev=graph.ii(has_surplus);
let mut ci:Vec<J> =vec![ev.clone()];let mut kw=false;while!hj.is_empty(){let mut kj=J::new(2,graph.size);for a in mem::take(&mut hj){kw|=flow.y[a]<0;
let g=graph.bj(a).start;let ae=graph.ae(g);for(at,(open,ev))in kp(flow,a).zip(ev.ig(ae)).enumerate(){for p in bits::ga(at,open&!*ev){hj.push(g+p);
kj.z(ae,p,true);}*ev|=open;}}ci.push(kj);}kw.then_some(ci)}}mod trail{use std::iter;use super::bits::J;use super::graph::{U,B};#[derive(Clone,Default)]struct Cursor{
word:u64,hg:u16,hy:u16,ht:Option<u16>}pub fn e<'a>(graph:&'a U,mut ab:J,end:B)->impl Iterator<Item=B>+'a{let mut ft=pm(graph,&mut ab,end);let mut a=graph.fb;
iter::from_fn(move||{let am=&mut ft[a];while am.word==0{if let Some(&word)=ab.row(a).get(usize::from(am.hy)){am.hg=graph.bj(a).start as u16+am.hy*64;
am.word=word;am.hy+=1;}else{am.hg=am.ht.take()?;am.word=1;}}a=usize::from(am.hg)+am.word.trailing_zeros()as usize;am.word&=am.word-1;Some(a)}
)}fn pm(graph:&U,ab:&mut J,end:B)->Vec<Cursor>{let mut ft:Vec<Cursor> =vec![Cursor::default();graph.e().len()];let mut lj=graph.ii(|a|a==end);
let mut hl=true;while hl{hl=false;for(a,am)in ft.iter_mut().enumerate(){if a==end||am.ht.is_some(){continue;}if let Some(to)=graph.ka(&lj,a,ab.row(a).iter().copied()){
ab.z(a,graph.x(to),false);graph.et(&mut lj,a,true);am.ht=Some(to as u16);hl=true;}}}ft}}}mod output{use std::io::{self,Write};use crate::checkers::AH;
const CW:usize=1<<16;const FH:usize=8;struct CL{ar:[u8;FH],s:usize}impl CL{fn new(number:usize,gj:u8)->CL{let mut ar=[gj;FH];let _=write!(&mut ar[..],"{number}");
let co=ar.iter().filter(|&&d|d!=gj).count();CL{ar,s:co+1}}}pub fn ab(e:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let pu=|a:usize|CL::new(a%size,b' ');
let oj:Vec<CL> =(0..2*size).map(pu).collect();lp(e.map(|a|[&oj[a]]))}pub fn chain(il:&[AH],size:usize)->io::Result<()>{let spell_all=|gj:u8|->Vec<CL>{
(0..=size).map(|number|CL::new(number,gj)).collect()};let(bv,hb)=(spell_all(b' '),spell_all(b'\n'));lp(il.iter().map(|bi|{[&bv[usize::from(bi.row)],&hb[usize::from(bi.column)],]}
))}fn lp<'a,const IX:usize>(dm:impl Iterator<Item=[&'a CL;IX]>,)->io::Result<()>{let mut gy=[0;CW];let mut dt=0;for ej in dm{if dt>CW-IX*FH{io::stdout().write_all(&gy[..dt])?;
dt=0;}for az in ej{gy[dt..][..FH].copy_from_slice(&az.ar);dt+=az.s;}}io::stdout().write_all(&gy[..dt.saturating_sub(1)])?;writeln!(io::stdout())}
}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};const LW:u64=256<<20;const IY:u64=64<<20;const CW:usize=1<<15;
pub fn bm(d:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&d)}pub struct V{pub number:usize,pub text:Vec<u8>,pub fx:bool}impl V{pub fn error(&self,aa:usize,cause:&str)->String{
format!("line {}, column {}: {cause}",self.number,aa+1)}pub fn im(&self,aa:usize)->String{let bl:Vec<u8> =self.text[aa..].iter().take(4).copied().collect();
let character=String::from_utf8_lossy(&bl).chars().next().unwrap_or(' ');self.error(aa,&format!("stray character {character:?}"))}pub fn ko(&self,pe:&[u8])->usize{
pe.as_ptr()as usize-self.text.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{let ca=self.text[from..].iter();from+ca.take_while(|&&d|bm(d)).count()}
}pub struct DA{ad:Box<dyn BufRead>,kl:u8,gz:u64,fy:usize,bd:Option<Vec<u8>>}pub fn open(br:Option<&OsStr>,bd:bool)->Result<DA,String>{let mut gf:Box<dyn Read> =Box::new(io::stdin());
if let Some(name)=br{let br=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;jk(br.metadata().map_or(0,|md|md.len()))?;
gf=Box::new(br);}let mut bl:Vec<u8> =Vec::with_capacity(CW);let mut start=gf.by_ref().take(CW as u64);if start.read_to_end(&mut bl).map_err(jw)?<CW{
gf=Box::new(io::empty());}let count=|qi:u8|bl.iter().filter(|&&d|d==qi).count();let qc=bl.contains(&b'\r')&&count(b'\r')>2*count(b'\n');let fc:Option<fn([u8;
2])->u16> =match bl[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let ar=Cursor::new(bl).chain(BufReader::with_capacity(CW,gf));Ok(DA{ad:match fc{Some(fc)=>Box::new(BufReader::new(JD{ar,fc})),None=>Box::new(ar)}
,kl:if qc{b'\r'}else{b'\n'},gz:0,fy:0,bd:bd.then(Vec::new)})}fn jw(error:io::Error)->String{format!("cannot read the input: {error}")}fn jk(ar:u64)->Result<(),String>{
if ar>LW{return Err("the input is past the limit of 256 MiB".into());}Ok(())}struct JD<Bytes>{ar:Bytes,fc:fn([u8;2])->u16}impl<Bytes:Read>Read for JD<Bytes>{
fn read(&mut self,kr:&mut[u8])->io::Result<usize>{let mut gc:Vec<u8> =Vec::new();let ie=(kr.len()/3*2)as u64;self.ar.by_ref().take(ie).read_to_end(&mut gc)?;
let mut s=0;for ks in gc.chunks(2){let qb=(self.fc)([ks[0],ks.get(1).copied().unwrap_or(0)]);let character=char::from_u32(qb.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
s+=character.encode_utf8(&mut kr[s..]).len();}Ok(s)}}fn ou(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){3}else{
0};let mut iv=0;while read<text.len(){let(d,s)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[iv]=d;iv+=1;read+=s;}text.truncate(iv);}impl DA{pub fn read(&mut self)->Result<Option<V>,String>{let mut text:Vec<u8> =Vec::new();while self.ph(&mut text)?{
lk(&mut text);let fx=text.iter().fold(0,|any,&d|any|ox(d))==0;if!fx{ou(&mut text);text.truncate(ms(&text));lk(&mut text);}if text.is_empty(){
continue;}if let Some(bd)=&mut self.bd{bd.try_reserve(text.len()+1).map_err(|_|"out of memory for --echo")?;bd.extend_from_slice(&text);bd.push(b'\n');
}let number=self.fy;return Ok(Some(V{number,text,fx}));}Ok(None)}fn ph(&mut self,text:&mut Vec<u8>)->Result<bool,String>{let mut ad=self.ad.by_ref().take(IY);
let s=ad.read_until(self.kl,text).map_err(jw)?as u64;self.fy+=1;self.gz+=s;jk(self.gz)?;if s==IY{return Err(format!("line {} is past the limit of 64 MiB",self.fy));
}Ok(s>0)}pub fn np(self)->Vec<u8>{self.bd.unwrap_or_default()}}fn lk(text:&mut Vec<u8>){let last=text.iter().rposition(|&d|!bm(d));text.truncate(last.map_or(0,|last|last+1));
}fn ox(d:u8)->u8{let oa=u8::from(!(b' '..=b'o').contains(&d));b"\"#,/;`".iter().fold(oa,|any,&bu|any|u8::from(d==bu))}fn ms(text:&[u8])->usize{
let kd=text.iter().take_while(|d|d.is_ascii_whitespace()).count();if text[kd..].starts_with(b"```")||text[kd..].starts_with(b"~~~"){return 0;
}let pv=|&at:&usize|{matches!(text[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||bm(text[at-1]))};(0..text.len()).find(pv).unwrap_or(text.len())}}
